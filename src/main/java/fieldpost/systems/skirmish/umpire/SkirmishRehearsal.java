package fieldpost.systems.skirmish.umpire;

import fieldpost.engine.RehearsalUmpire;
import fieldpost.engine.dice.DiceSource;
import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.map.HexMap;
import fieldpost.engine.orders.Names;
import fieldpost.engine.orders.Submission;
import fieldpost.engine.orders.Waypoint;
import fieldpost.engine.scenario.ScenarioEntry;
import fieldpost.engine.view.Contact;
import fieldpost.engine.view.OwnUnit;
import fieldpost.engine.view.PencilledEnemy;
import fieldpost.engine.view.RehearsalScene;
import fieldpost.systems.common.rules.StandingOpsheet;
import fieldpost.systems.common.staff.ContactBook;
import fieldpost.systems.common.staff.OpsheetBook;
import fieldpost.systems.common.umpire.ObjectiveHolders;
import fieldpost.systems.skirmish.report.SectionSummary;
import fieldpost.systems.skirmish.report.SkirmishView;
import fieldpost.systems.skirmish.rules.Drill;
import fieldpost.systems.skirmish.rules.Man;
import fieldpost.systems.skirmish.rules.Quality;
import fieldpost.systems.skirmish.rules.Section;
import fieldpost.systems.skirmish.rules.SectionConduct;
import fieldpost.systems.skirmish.rules.SectionMorale;
import fieldpost.systems.skirmish.rules.SectionType;
import fieldpost.systems.skirmish.rules.SkirmishSide;
import fieldpost.systems.skirmish.staff.SkirmishKnowledge;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Plays the usual sequence between one side and the enemies that it supposes. */
public final class SkirmishRehearsal implements RehearsalUmpire {
    private static final String ENEMY = "supposed enemy";
    private static final String HIDDEN = "hidden";

    private final SkirmishKnowledge side;
    private final int number;
    private final List<Submission> orders;
    private final List<SectionType> standard;
    private final Set<Hex> occupied = new HashSet<>();

    public SkirmishRehearsal(SkirmishView view, List<Submission> orders, ScenarioEntry defaults) {
        side = view.side();
        number = view.heading().sideNumber();
        this.orders = orders;
        standard = defaults.members("unit-types").stream()
                .map(type -> SectionType.read(type, defaults.get("tables")))
                .toList();
        view.side().onField().forEach(section -> occupied.addAll(section.hexes()));
    }

    @Override
    public List<PencilledEnemy.Kind> kinds() {
        return standard.stream()
                .map(troops -> new PencilledEnemy.Kind(
                        troops.key(), troops.arm().symbol(), SkirmishForces.usualMen(troops), Section.MOST_MEN))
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

    private SectionType troops(Predicate<SectionType> test) {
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
    public List<RehearsalScene> play(
            List<Contact> contacts, List<PencilledEnemy> pencilled, int turns, DiceSource luck) {
        SkirmishSide enemy = new SkirmishSide(
                ENEMY,
                "",
                List.of(),
                side.ground().map().grid().opposite(side.camp().base()),
                0,
                0);
        List<SkirmishSide> camps = inOrder(side.camp(), enemy);
        SkirmishState state = new SkirmishState(
                side.turn(),
                inOrder(
                        new SkirmishState.Force(side.sections(), side.book(), ContactBook.NONE, new TreeMap<>()),
                        supposed(contacts, pencilled)),
                List.of(),
                ObjectiveHolders.NONE,
                null);
        List<RehearsalScene> scenes = new ArrayList<>();
        if (side.turn() > 0) {
            scenes.add(scene(new SkirmishBattlefield(side.ground(), camps, state, luck), side.turn() - 1));
        }
        int last = Math.min(side.ground().timetable().turns(), Math.max(0, side.turn() - 1) + turns);
        for (int turn = side.turn(); turn <= last; turn++) {
            SkirmishBattlefield field = new SkirmishBattlefield(side.ground(), camps, state, luck);
            new SkirmishSequenceOfPlay(field).play(turn == side.turn() ? orders : List.of(), List.of());
            scenes.add(scene(field, turn));
            state = field.save(turn + 1, ObjectiveHolders.NONE, null);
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
        OpsheetBook<SectionConduct> book = OpsheetBook.empty();
        for (PencilledEnemy enemy : all) {
            String id = "e" + (sections.size() + 1);
            Section section = new Section(
                    new Section.Badge(id, id, ENEMY, troops(type -> type.key().equals(enemy.kind())), Quality.TRAINED),
                    Man.fit(enemy.strength(), enemy.hex()),
                    enemy.posture().equals(Names.of(Drill.LINE)) ? Drill.LINE : Drill.SKIRMISH,
                    SectionMorale.STEADY,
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
                        SectionConduct.STORMING,
                        0,
                        ""));
            }
        }
        return new SkirmishState.Force(sections, book, ContactBook.NONE, new TreeMap<>());
    }

    private RehearsalScene scene(SkirmishBattlefield field, int turn) {
        SkirmishArmy own = field.armies.get(number);
        SkirmishArmy enemy = field.enemyOf(own);
        List<Section> atFirst =
                side.sections().stream().filter(section -> !section.isLost()).toList();
        List<OwnUnit> now = new SectionSummary(field.knowledge(own)).units();
        List<OwnUnit> entered = atFirst.stream()
                .filter(section -> own.get(section.id()).arrives() == 0)
                .map(new SectionSummary(side)::unit)
                .toList();
        return new RehearsalScene(
                turn,
                own.book.stands(entered, now),
                List.of(),
                List.of(),
                enemy.onField().stream().map(Section::hex).toList(),
                enemy.sections().stream().mapToInt(Section::losses).sum());
    }
}
