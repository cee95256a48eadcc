package fieldpost.systems.initiative.umpire;

import static fieldpost.systems.initiative.rules.InitiativeMessages.say;

import fieldpost.engine.dice.DiceSource;
import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.orders.Submission;
import fieldpost.engine.orders.Waypoint;
import fieldpost.engine.scenario.ScenarioEntry;
import fieldpost.engine.view.Contact;
import fieldpost.engine.view.OwnUnit;
import fieldpost.engine.view.PencilledEnemy;
import fieldpost.engine.view.RehearsalScene;
import fieldpost.engine.view.ReportHeading;
import fieldpost.engine.wording.Words;
import fieldpost.systems.common.rules.StandingOpsheet;
import fieldpost.systems.common.staff.OpsheetBook;
import fieldpost.systems.common.umpire.CommonRehearsal;
import fieldpost.systems.initiative.report.InitiativeReporter;
import fieldpost.systems.initiative.report.InitiativeView;
import fieldpost.systems.initiative.rules.Battalion;
import fieldpost.systems.initiative.rules.BattalionType;
import fieldpost.systems.initiative.rules.BrigadeConduct;
import fieldpost.systems.initiative.rules.DivisionSetup;
import fieldpost.systems.initiative.rules.InitiativeRulesInForce;
import fieldpost.systems.initiative.rules.ScoreTally;
import fieldpost.systems.initiative.staff.Division;
import fieldpost.systems.initiative.staff.DivisionKnowledge;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Plays the usual cycles between one side and the battalions that it supposes. */
public final class InitiativeRehearsal extends CommonRehearsal<BattalionType, InitiativeState, InitiativeBattlefield> {
    private static final String ENEMY = "the enemy";
    private static final String HIDDEN = "hidden";
    private static final String CLOSING = "closing";

    private final InitiativeView view;

    /** The side as it stands once it has taken in the orders. */
    private final Division own;

    public InitiativeRehearsal(InitiativeView view, List<Submission> orders, ScenarioEntry defaults) {
        super(
                "systems.initiative.umpire",
                view.rules().map(),
                defaults.members("unit-types").stream().map(BattalionType::read).toList(),
                Area.of(view.division().hexes()),
                view.comingTurn(),
                view.heading().lastTurn());
        this.view = view;
        own = view.division();
        own.receive(orders, view.comingTurn(), List.of());
    }

    @Override
    protected PencilledEnemy.Kind kindOf(BattalionType type) {
        return new PencilledEnemy.Kind(type.key(), type.symbol(), type.stands(), type.stands());
    }

    @Override
    public List<String> postures() {
        return view.rules().canHide() ? List.of("firing", CLOSING, HIDDEN) : List.of("firing", CLOSING);
    }

    @Override
    protected Optional<Words> barrier(BattalionType type, Hex hex) {
        String label = view.rules().map().label(hex);
        return view.rules().canStand(hex) ? Optional.empty() : Optional.of(say("hex.barred", label));
    }

    @Override
    protected InitiativeBattlefield field(InitiativeState state, DiceSource luck) {
        InitiativeRulesInForce rules = view.rules();
        var heading = new ReportHeading("", ENEMY, ENEMY, 1, 0, 0, "", List.of(), Battalion.STANDS);
        var setup =
                new DivisionSetup("", rules.map().grid().opposite(view.setup().base()), Map.of(), Area.NONE, List.of());
        List<Division> sides = List.of(
                new Division(
                        rules,
                        view.heading(),
                        view.setup(),
                        state.camps().get(0).records(),
                        List.of()),
                new Division(rules, heading, setup, state.camps().get(1).records(), List.of()));
        return new InitiativeBattlefield(sides, List.of(), state, luck);
    }

    @Override
    protected void playTurn(InitiativeBattlefield field) {
        if (field.turn() > 0) {
            new InitiativeSequenceOfPlay(field, List.of(), List.of()).play();
        }
    }

    @Override
    protected RehearsalScene scene(InitiativeState opening, InitiativeBattlefield field, int turn) {
        List<OwnUnit> now = new InitiativeReporter(field.armies().get(0)).units();
        Division enemy = field.armies().get(1);
        return new RehearsalScene(
                turn,
                own.opsheets().stands(new InitiativeReporter(own).units(), now),
                List.of(),
                List.of(),
                enemy.hexes(),
                Math.max(0, stands(opening.camps().get(1).records()) - stands(enemy.records())));
    }

    private static int stands(DivisionKnowledge side) {
        return side.battalions().stream()
                .filter(Battalion::isOnMap)
                .mapToInt(Battalion::stands)
                .sum();
    }

    @Override
    protected InitiativeState opening(List<Contact> contacts, List<PencilledEnemy> pencilled) {
        // One that never comes keeps the game from ending when the supposed enemies are gone.
        List<Battalion> battalions = new ArrayList<>(List.of(new Battalion(
                "rest", "rest", ENEMY, standard.get(0), 1, view.setup().base(), true, Integer.MAX_VALUE)));
        OpsheetBook<BrigadeConduct> book = OpsheetBook.empty();
        for (Contact contact : contacts) {
            var asSeen = new PencilledEnemy("", contact.strength(), "", contact.hex(), null);
            book = enlist(battalions, book, BattalionType.supposedOf(contact), asSeen);
        }
        for (PencilledEnemy each : pencilled) {
            book = enlist(battalions, book, typeOf(each.kind()), each);
        }
        var enemy = new DivisionKnowledge(battalions, book, ScoreTally.NONE, !own.hasInitiative());
        return InitiativeState.of(view.comingTurn(), own.records(), enemy);
    }

    private static OpsheetBook<BrigadeConduct> enlist(
            List<Battalion> battalions, OpsheetBook<BrigadeConduct> book, BattalionType type, PencilledEnemy enemy) {
        String id = "e" + battalions.size();
        battalions.add(new Battalion(
                id,
                id,
                ENEMY,
                type,
                Math.min(enemy.strength(), type.stands()),
                enemy.hex(),
                enemy.posture().equals(HIDDEN),
                0));
        List<Waypoint> goal = Stream.ofNullable(enemy.goal())
                .map(hex -> new Waypoint("", Area.of(hex), false))
                .toList();
        return book.with(new StandingOpsheet<>(
                ENEMY,
                id,
                List.of(id),
                List.of(),
                goal,
                new BrigadeConduct(List.of(), enemy.posture().equals(CLOSING), true, false),
                0,
                ""));
    }
}
