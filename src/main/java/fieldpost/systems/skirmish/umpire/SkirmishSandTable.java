package fieldpost.systems.skirmish.umpire;

import fieldpost.dice.Luck;
import fieldpost.engine.Entry;
import fieldpost.engine.Holdings;
import fieldpost.engine.SandTable;
import fieldpost.engine.Sightings;
import fieldpost.fog.Contact;
import fieldpost.fog.OpsheetBook;
import fieldpost.fog.OwnUnit;
import fieldpost.fog.PencilledEnemy;
import fieldpost.fog.Scene;
import fieldpost.fog.StandingOpsheet;
import fieldpost.map.Area;
import fieldpost.map.Hex;
import fieldpost.map.HexMap;
import fieldpost.orders.Names;
import fieldpost.orders.Submission;
import fieldpost.orders.Waypoint;
import fieldpost.systems.skirmish.report.SectionSummary;
import fieldpost.systems.skirmish.report.SkirmishView;
import fieldpost.systems.skirmish.rules.Camp;
import fieldpost.systems.skirmish.rules.Conduct;
import fieldpost.systems.skirmish.rules.Drill;
import fieldpost.systems.skirmish.rules.Man;
import fieldpost.systems.skirmish.rules.Nerve;
import fieldpost.systems.skirmish.rules.Quality;
import fieldpost.systems.skirmish.rules.Section;
import fieldpost.systems.skirmish.rules.Troops;
import fieldpost.systems.skirmish.staff.Knowledge;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Plays the usual sequence between one side and the enemies that it supposes. */
public final class SkirmishSandTable implements SandTable {
    private static final String ENEMY = "supposed enemy";
    private static final String HIDDEN = "hidden";

    private final Knowledge side;
    private final int number;
    private final List<Submission> orders;
    private final List<Troops> standard;
    private final Set<Hex> occupied = new HashSet<>();

    public SkirmishSandTable(SkirmishView view, List<Submission> orders, Entry defaults) {
        side = view.side();
        number = view.heading().sideNumber();
        this.orders = orders;
        standard = defaults.members("unit-types").stream()
                .map(type -> Troops.read(type, defaults.get("tables")))
                .toList();
        view.side().onField().forEach(section -> occupied.addAll(section.hexes()));
    }

    @Override
    public List<PencilledEnemy.Kind> kinds() {
        return standard.stream()
                .map(troops -> new PencilledEnemy.Kind(
                        troops.key(), troops.arm().symbol(), OrderOfBattle.usualMen(troops), Section.MOST_MEN))
                .toList();
    }

    @Override
    public List<String> postures() {
        return Stream.of(Names.of(Drill.SKIRMISH), Names.of(Drill.LINE), HIDDEN)
                .filter(posture -> side.rules().hasLines() || !posture.equals(Names.of(Drill.LINE)))
                .toList();
    }

    @Override
    public List<String> assumptions() {
        return List.of(
                "A contact is where it was last seen, in skirmish order, with only the men who were seen. Infantry are riflemen.",
                "Enemies are fit, trained men with Fieldpost’s standard weapons. They hold their ground, or attack the hex that they make for and charge.",
                "Reinforcements come when and where they were promised. A melee that is going on begins anew.");
    }

    private Troops troops(Predicate<Troops> test) {
        return standard.stream().filter(test).findFirst().orElseThrow();
    }

    @Override
    public Optional<String> fault(PencilledEnemy enemy) {
        HexMap map = side.ground().map();
        if (occupied.contains(enemy.hex())) {
            return Optional.of("Your side has men in " + map.label(enemy.hex()) + ". Choose another hex.");
        }
        return Stream.concat(Stream.of(enemy.hex()), Stream.ofNullable(enemy.goal()))
                .filter(hex -> !side.ground().canStand(troops(type -> type.key().equals(enemy.kind())), hex))
                .findFirst()
                .map(hex -> "Nobody of that kind can stand in " + map.label(hex) + ". Choose another hex.");
    }

    @Override
    public List<Scene> play(List<Contact> contacts, List<PencilledEnemy> pencilled, int turns, Luck luck) {
        Camp enemy = new Camp(
                ENEMY,
                "",
                List.of(),
                side.ground().map().grid().opposite(side.camp().base()),
                0,
                0);
        List<Camp> camps = inOrder(side.camp(), enemy);
        SkirmishState state = new SkirmishState(
                side.turn(),
                inOrder(
                        new SkirmishState.Force(side.sections(), side.book(), Sightings.NONE, new TreeMap<>()),
                        supposed(contacts, pencilled)),
                List.of(),
                Holdings.NONE,
                null);
        List<Scene> scenes = new ArrayList<>();
        if (side.turn() > 0) {
            scenes.add(scene(new Field(side.ground(), camps, state, luck), side.turn() - 1));
        }
        int last = Math.min(side.ground().timetable().turns(), Math.max(0, side.turn() - 1) + turns);
        for (int turn = side.turn(); turn <= last; turn++) {
            Field field = new Field(side.ground(), camps, state, luck);
            new SequenceOfPlay(field).play(turn == side.turn() ? orders : List.of(), List.of());
            scenes.add(scene(field, turn));
            state = field.save(turn + 1, Holdings.NONE, null);
        }
        return scenes;
    }

    private <T> List<T> inOrder(T own, T other) {
        return number == 0 ? List.of(own, other) : List.of(other, own);
    }

    private SkirmishState.Force supposed(List<Contact> contacts, List<PencilledEnemy> pencilled) {
        List<PencilledEnemy> all = new ArrayList<>();
        contacts.stream()
                .filter(contact -> !occupied.contains(contact.hex()))
                .forEach(contact -> all.add(new PencilledEnemy(
                        troops(type -> Names.of(type.arm()).equals(contact.kind()))
                                .key(),
                        contact.strength(),
                        Names.of(Drill.SKIRMISH),
                        contact.hex(),
                        null)));
        all.addAll(pencilled);
        List<Section> sections = new ArrayList<>();
        OpsheetBook<Conduct> book = OpsheetBook.empty();
        for (PencilledEnemy enemy : all) {
            String id = "e" + (sections.size() + 1);
            Section section = new Section(
                    new Section.Badge(id, id, ENEMY, troops(type -> type.key().equals(enemy.kind())), Quality.TRAINED),
                    Man.fit(enemy.strength(), enemy.hex()),
                    enemy.posture().equals(Names.of(Drill.LINE)) ? Drill.LINE : Drill.SKIRMISH,
                    Nerve.STEADY,
                    enemy.posture().equals(HIDDEN),
                    0,
                    "");
            sections.add(side.ground().drawnUp(section, enemy.hex(), side.camp().base(), occupied::contains));
            Hex goal = enemy.goal();
            if (goal != null) {
                book = book.with(new StandingOpsheet<>(
                        ENEMY,
                        id,
                        List.of(id),
                        List.of(),
                        List.of(new Waypoint(id, Area.of(goal), false)),
                        Conduct.STORMING,
                        0,
                        ""));
            }
        }
        return new SkirmishState.Force(sections, book, Sightings.NONE, new TreeMap<>());
    }

    private Scene scene(Field field, int turn) {
        Army own = field.armies.get(number);
        Army enemy = field.enemyOf(own);
        List<Section> atFirst =
                side.sections().stream().filter(section -> !section.isLost()).toList();
        List<OwnUnit> now = new SectionSummary(field.knowledge(own)).units();
        List<OwnUnit> entered = atFirst.stream()
                .filter(section -> own.get(section.id()).arrives() == 0)
                .map(new SectionSummary(side)::unit)
                .toList();
        return new Scene(
                turn,
                own.book.stands(entered, now),
                List.of(),
                List.of(),
                enemy.onField().stream().map(Section::hex).toList(),
                enemy.sections().stream().mapToInt(Section::losses).sum());
    }
}
