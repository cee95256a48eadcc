package fieldpost.systems.skirmish.umpire;

import static fieldpost.systems.skirmish.rules.SkirmishMessages.say;

import fieldpost.engine.dice.DiceSource;
import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.orders.Names;
import fieldpost.engine.orders.Submission;
import fieldpost.engine.orders.Waypoint;
import fieldpost.engine.scenario.ScenarioEntry;
import fieldpost.engine.view.Contact;
import fieldpost.engine.view.OwnUnit;
import fieldpost.engine.view.PencilledEnemy;
import fieldpost.engine.view.RehearsalScene;
import fieldpost.engine.view.ReportHeading;
import fieldpost.engine.wording.Words;
import fieldpost.systems.common.rules.SetUpAreas;
import fieldpost.systems.common.rules.StandingOpsheet;
import fieldpost.systems.common.staff.ContactBook;
import fieldpost.systems.common.staff.OpsheetBook;
import fieldpost.systems.common.umpire.CommonRehearsal;
import fieldpost.systems.common.umpire.ObjectiveHolders;
import fieldpost.systems.skirmish.report.SkirmishReporter;
import fieldpost.systems.skirmish.report.SkirmishView;
import fieldpost.systems.skirmish.rules.Drill;
import fieldpost.systems.skirmish.rules.Man;
import fieldpost.systems.skirmish.rules.Quality;
import fieldpost.systems.skirmish.rules.Section;
import fieldpost.systems.skirmish.rules.SectionConduct;
import fieldpost.systems.skirmish.rules.SectionMorale;
import fieldpost.systems.skirmish.rules.SectionType;
import fieldpost.systems.skirmish.rules.SkirmishSide;
import fieldpost.systems.skirmish.staff.ConditionBook;
import fieldpost.systems.skirmish.staff.SkirmishKnowledge;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Plays the usual sequence between one side and the enemies that it supposes. */
public final class SkirmishRehearsal extends CommonRehearsal<SectionType, SkirmishState, SkirmishBattlefield> {
    private static final String ENEMY = "supposed enemy";
    private static final String HIDDEN = "hidden";

    private final SkirmishKnowledge side;
    private final ReportHeading heading;
    private final int number;
    private final List<Submission> orders;

    public SkirmishRehearsal(SkirmishView view, List<Submission> orders, ScenarioEntry defaults) {
        super(
                "systems.skirmish.umpire",
                view.side().ground().map(),
                defaults.members("unit-types").stream()
                        .map(type -> SectionType.read(type, defaults.get("tables")))
                        .toList(),
                Area.of(view.side().onField().stream()
                        .flatMap(section -> section.hexes().stream())
                        .toList()),
                view.side().turn(),
                view.heading().lastTurn());
        side = view.side();
        heading = view.heading();
        number = heading.sideNumber();
        this.orders = orders;
    }

    @Override
    protected PencilledEnemy.Kind kindOf(SectionType type) {
        return new PencilledEnemy.Kind(
                type.key(), type.arm().symbol(), SkirmishForces.usualMen(type), Section.MOST_MEN);
    }

    @Override
    public List<String> postures() {
        return Stream.of(Names.of(Drill.SKIRMISH), Names.of(Drill.LINE), HIDDEN)
                .filter(posture -> side.rules().hasLines() || !posture.equals(Names.of(Drill.LINE)))
                .toList();
    }

    @Override
    protected Optional<Words> barrier(SectionType type, Hex hex) {
        String label = side.ground().map().label(hex);
        return side.ground().canStand(type, hex) ? Optional.empty() : Optional.of(say("rehearsal.cannot-stand", label));
    }

    @Override
    protected SkirmishState opening(List<Contact> contacts, List<PencilledEnemy> pencilled) {
        var own = new SkirmishState.Force(
                side.sections(), side.book(), side.conditions(), ContactBook.NONE, new TreeMap<>());
        List<SkirmishState.Force> forces = inOrder(number, own, supposed(contacts, pencilled));
        return new SkirmishState(side.turn(), forces, List.of(), ObjectiveHolders.NONE, null);
    }

    @Override
    protected SkirmishBattlefield field(SkirmishState state, DiceSource luck) {
        Hex base = side.ground().map().grid().opposite(side.setup().base());
        SkirmishSide enemy = new SkirmishSide(ENEMY, "", List.of(), base, 0, 0, List.of(), SetUpAreas.NONE);
        return new SkirmishBattlefield(side.ground(), inOrder(number, side.setup(), enemy), List.of(), state, luck);
    }

    @Override
    protected void playTurn(SkirmishBattlefield field) {
        new SkirmishSequenceOfPlay(field, field.turn() == side.turn() ? orders : List.of(), List.of()).play();
    }

    private SkirmishState.Force supposed(List<Contact> contacts, List<PencilledEnemy> pencilled) {
        List<PencilledEnemy> all = new ArrayList<>();
        contacts.forEach(contact -> all.add(new PencilledEnemy(
                firstType(type -> Names.of(type.arm()).equals(contact.kind())).key(),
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
                    new Section.Badge(id, id, ENEMY, typeOf(enemy.kind()), Quality.TRAINED),
                    Man.fit(enemy.strength(), enemy.hex()),
                    enemy.posture().equals(Names.of(Drill.LINE)) ? Drill.LINE : Drill.SKIRMISH,
                    SectionMorale.STEADY,
                    enemy.posture().equals(HIDDEN),
                    0,
                    "");
            sections.add(
                    side.ground().drawnUp(section, enemy.hex(), side.setup().base(), occupied::contains));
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
        return new SkirmishState.Force(sections, book, ConditionBook.NONE, ContactBook.NONE, new TreeMap<>());
    }

    @Override
    protected RehearsalScene scene(SkirmishState opening, SkirmishBattlefield field, int turn) {
        SkirmishArmy own = field.armies().get(number);
        SkirmishArmy enemy = field.enemyOf(own);
        List<Section> atFirst =
                side.sections().stream().filter(section -> !section.isLost()).toList();
        List<OwnUnit> now = new SkirmishReporter(heading, field.knowledge(own)).units();
        List<OwnUnit> entered = atFirst.stream()
                .filter(section -> own.get(section.id()).arrives() == 0)
                .map(new SkirmishReporter(heading, side)::unit)
                .toList();
        return new RehearsalScene(
                turn,
                own.book.stands(entered, now),
                List.of(),
                List.of(),
                enemy.onField().stream().map(Section::hex).toList(),
                enemy.losses());
    }
}
