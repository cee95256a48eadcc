package fieldpost.systems.initiative.umpire;

import fieldpost.engine.RehearsalUmpire;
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
import fieldpost.systems.common.rules.StandingOpsheet;
import fieldpost.systems.common.staff.ContactBook;
import fieldpost.systems.common.staff.OpsheetBook;
import fieldpost.systems.initiative.report.InitiativeReporter;
import fieldpost.systems.initiative.report.InitiativeView;
import fieldpost.systems.initiative.rules.Battalion;
import fieldpost.systems.initiative.rules.BattalionType;
import fieldpost.systems.initiative.rules.BrigadeConduct;
import fieldpost.systems.initiative.rules.DivisionSetup;
import fieldpost.systems.initiative.rules.InitiativeRule;
import fieldpost.systems.initiative.rules.InitiativeRulesInForce;
import fieldpost.systems.initiative.rules.ScoringDeeds;
import fieldpost.systems.initiative.staff.Division;
import fieldpost.systems.initiative.staff.DivisionKnowledge;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Plays the usual cycles between one side and the battalions that it supposes. */
public final class InitiativeRehearsal implements RehearsalUmpire {
    private static final String ENEMY = "the enemy";
    private static final String HIDDEN = "hidden";
    private static final String CLOSING = "closing";

    private final InitiativeView view;
    private final List<Submission> orders;
    private final List<BattalionType> standard;

    public InitiativeRehearsal(InitiativeView view, List<Submission> orders, ScenarioEntry defaults) {
        this.view = view;
        this.orders = orders;
        standard =
                defaults.members("unit-types").stream().map(BattalionType::read).toList();
    }

    @Override
    public List<PencilledEnemy.Kind> kinds() {
        return standard.stream()
                .map(type -> new PencilledEnemy.Kind(type.key(), type.symbol(), type.stands(), type.stands()))
                .toList();
    }

    @Override
    public List<String> postures() {
        return view.table().isOn(InitiativeRule.HIDDEN)
                ? List.of("firing", CLOSING, HIDDEN)
                : List.of("firing", CLOSING);
    }

    @Override
    public List<String> assumptions() {
        return List.of(
                "A contact stays where it was last seen, as strong as it was then, with a company of each arm that was seen.",
                "Every enemy fires at the nearest target and rallies. Only one that is pencilled in as closing attacks.",
                "Your reinforcements come when and where they were promised.");
    }

    @Override
    public Optional<String> fault(PencilledEnemy enemy) {
        InitiativeRulesInForce table = view.table();
        if (isOurs(enemy.hex())) {
            return Optional.of(
                    "Your side has a battalion in " + table.map().label(enemy.hex()) + ". Choose another hex.");
        }
        return Stream.concat(Stream.of(enemy.hex()), Stream.ofNullable(enemy.goal()))
                .filter(hex -> !table.canStand(hex))
                .findFirst()
                .map(hex -> "No battalion can stand in " + table.map().label(hex) + ".");
    }

    private boolean isOurs(Hex hex) {
        return view.records().battalions().stream()
                .anyMatch(own -> own.isOnMap() && own.hex().equals(hex));
    }

    @Override
    public List<RehearsalScene> play(
            List<Contact> contacts, List<PencilledEnemy> pencilled, int turns, DiceSource luck) {
        Division own = view.division();
        own.receive(orders, view.comingTurn(), List.of());
        OpsheetBook<BrigadeConduct> plans = own.opsheets();
        List<OwnUnit> atFirst = new InitiativeReporter(own).units();
        Division enemy = supposed(contacts, pencilled);
        int enemyStands = stands(enemy);
        List<ContactBook> sightings = List.of(ContactBook.NONE, ContactBook.NONE);
        List<RehearsalScene> scenes = new ArrayList<>();
        int first = view.heading().turn();
        for (int turn = first; turn <= Math.min(view.heading().lastTurn(), first + turns); turn++) {
            if (turn > first) {
                InitiativeBattlefield board = new InitiativeBattlefield(List.of(own, enemy), sightings, turn, luck);
                Cycle.playTurn(board);
                sightings = board.camps().stream()
                        .map(InitiativeState.Camp::sightings)
                        .toList();
            }
            scenes.add(new RehearsalScene(
                    turn,
                    plans.stands(atFirst, new InitiativeReporter(own).units()),
                    List.of(),
                    List.of(),
                    enemy.onMap().stream().map(Battalion::hex).toList(),
                    Math.max(0, enemyStands - stands(enemy))));
        }
        return scenes;
    }

    private static int stands(Division side) {
        return side.onMap().stream().mapToInt(Battalion::stands).sum();
    }

    private Division supposed(List<Contact> contacts, List<PencilledEnemy> pencilled) {
        // One that never comes keeps the game from ending when the supposed enemies are gone.
        List<Battalion> battalions = new ArrayList<>(List.of(new Battalion(
                "rest", "rest", ENEMY, standard.get(0), 1, view.command().base(), true, Integer.MAX_VALUE)));
        OpsheetBook<BrigadeConduct> book = OpsheetBook.empty();
        for (Contact contact :
                contacts.stream().filter(each -> !isOurs(each.hex())).toList()) {
            book = enlist(
                    battalions,
                    book,
                    BattalionType.supposedOf(contact),
                    new PencilledEnemy("", contact.strength(), "", contact.hex(), null));
        }
        for (PencilledEnemy each : pencilled) {
            book = enlist(
                    battalions,
                    book,
                    standard.stream()
                            .filter(type -> type.key().equals(each.kind()))
                            .findFirst()
                            .orElseThrow(),
                    each);
        }
        Hex base = view.table().map().grid().opposite(view.command().base());
        return new Division(
                view.table(),
                new ReportHeading("", ENEMY, ENEMY, 1, 0, 0, "", List.of(), Battalion.STANDS),
                new DivisionSetup("", base, Map.of(), Area.NONE),
                new DivisionKnowledge(
                        battalions, book, ScoringDeeds.NONE, !view.records().hasInitiative()),
                List.of());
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
