package fieldpost.systems.initiative.umpire;

import fieldpost.dice.Luck;
import fieldpost.engine.Entry;
import fieldpost.engine.SandTable;
import fieldpost.engine.Sightings;
import fieldpost.fog.Contact;
import fieldpost.fog.Heading;
import fieldpost.fog.OpsheetBook;
import fieldpost.fog.OwnUnit;
import fieldpost.fog.PencilledEnemy;
import fieldpost.fog.Scene;
import fieldpost.fog.StandingOpsheet;
import fieldpost.map.Area;
import fieldpost.map.Hex;
import fieldpost.orders.Submission;
import fieldpost.orders.Waypoint;
import fieldpost.systems.initiative.report.InitiativeView;
import fieldpost.systems.initiative.report.Reporter;
import fieldpost.systems.initiative.rules.Battalion;
import fieldpost.systems.initiative.rules.Command;
import fieldpost.systems.initiative.rules.Conduct;
import fieldpost.systems.initiative.rules.Establishment;
import fieldpost.systems.initiative.rules.InitiativeRule;
import fieldpost.systems.initiative.rules.Tabletop;
import fieldpost.systems.initiative.rules.Tally;
import fieldpost.systems.initiative.staff.Division;
import fieldpost.systems.initiative.staff.Records;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Plays the usual cycles between one side and the battalions that it supposes. */
public final class InitiativeSandTable implements SandTable {
    private static final String ENEMY = "the enemy";
    private static final String HIDDEN = "hidden";
    private static final String CLOSING = "closing";

    private final InitiativeView view;
    private final List<Submission> orders;
    private final List<Establishment> standard;

    public InitiativeSandTable(InitiativeView view, List<Submission> orders, Entry defaults) {
        this.view = view;
        this.orders = orders;
        standard =
                defaults.members("unit-types").stream().map(Establishment::read).toList();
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
        Tabletop table = view.table();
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
    public List<Scene> play(List<Contact> contacts, List<PencilledEnemy> pencilled, int turns, Luck luck) {
        Division own = view.division();
        own.receive(orders, view.comingTurn(), List.of());
        OpsheetBook<Conduct> plans = own.opsheets();
        List<OwnUnit> atFirst = new Reporter(own).units();
        Division enemy = supposed(contacts, pencilled);
        int enemyStands = stands(enemy);
        List<Sightings> sightings = List.of(Sightings.NONE, Sightings.NONE);
        List<Scene> scenes = new ArrayList<>();
        int first = view.heading().turn();
        for (int turn = first; turn <= Math.min(view.heading().lastTurn(), first + turns); turn++) {
            if (turn > first) {
                Board board = new Board(List.of(own, enemy), sightings, turn, luck);
                Cycle.playTurn(board);
                sightings = board.camps().stream()
                        .map(InitiativeState.Camp::sightings)
                        .toList();
            }
            scenes.add(new Scene(
                    turn,
                    plans.stands(atFirst, new Reporter(own).units()),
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
        OpsheetBook<Conduct> book = OpsheetBook.empty();
        for (Contact contact :
                contacts.stream().filter(each -> !isOurs(each.hex())).toList()) {
            book = enlist(
                    battalions,
                    book,
                    Establishment.supposedOf(contact),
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
                new Heading("", ENEMY, ENEMY, 1, 0, 0, "", List.of(), Battalion.STANDS),
                new Command("", base, Map.of(), Area.NONE),
                new Records(battalions, book, Tally.NONE, !view.records().hasInitiative()),
                List.of());
    }

    private static OpsheetBook<Conduct> enlist(
            List<Battalion> battalions, OpsheetBook<Conduct> book, Establishment type, PencilledEnemy enemy) {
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
                new Conduct(List.of(), enemy.posture().equals(CLOSING), true, false),
                0,
                ""));
    }
}
