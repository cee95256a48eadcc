package fieldpost.systems.platoon;

import fieldpost.dice.Seed;
import fieldpost.engine.Battle;
import fieldpost.engine.Resolution;
import fieldpost.engine.Setup;
import fieldpost.fog.Contact;
import fieldpost.fog.OwnUnit;
import fieldpost.fog.Report;
import fieldpost.orders.OrderFile;
import fieldpost.orders.Submission;
import fieldpost.systems.platoon.rules.Kind;
import fieldpost.systems.platoon.rules.Supplement;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A {@link RandomBattle} in play. Charges and boardings need a contact, so commanders add them from their reports. */
final class RandomGame {
    private static final int WITHIN = 5;

    private final OrderFile written;
    private final List<Resolution<?>> turns = new ArrayList<>();
    private Battle<?> battle;

    RandomGame(Setup<?> setup, String orders, Seed seed) {
        written = setup.scenario().orders(orders);
        battle = setup.deploy(seed, List.of());
    }

    Battle<?> battle() {
        return battle;
    }

    boolean hasNext() {
        return turns.isEmpty() || last().truth().result() == null;
    }

    private Resolution<?> last() {
        return turns.get(turns.size() - 1);
    }

    Resolution<?> next() {
        Battle.Turn<?> played = battle.resolve(orders(), List.of());
        battle = played.next();
        turns.add(played.resolution());
        return played.resolution();
    }

    List<Resolution<?>> playOut() {
        while (hasNext()) {
            next();
        }
        return turns;
    }

    List<Submission> orders() {
        int turn = turns.size();
        Map<String, String> bySeat = new LinkedHashMap<>();
        written.forTurn(turn).forEach(sent -> bySeat.merge(sent.seat(), sent.text(), String::concat));
        if (turn > 0 && battle.setup().scenario().rules().isOn(Supplement.POINTS_CLOSE_COMBAT)) {
            for (Report report : last().reports()) {
                report.units()
                        .forEach(unit -> sally(unit, report.contacts())
                                .ifPresent(line -> bySeat.merge(unit.formation(), line, String::concat)));
            }
        }
        return bySeat.entrySet().stream()
                .map(seat -> Submission.of(seat.getKey(), turn, seat.getValue()))
                .toList();
    }

    /** Cavalry charges every other turn, and riflemen take any vehicle on the railway for a train. */
    private Optional<String> sally(OwnUnit unit, List<Contact> contacts) {
        boolean charges = unit.type().endsWith("-troop") && turns.size() % 2 == 0;
        boolean boards = unit.type().equals("rifle-platoon");
        return contacts.stream()
                .filter(contact -> contact.current() && contact.hex().distanceTo(unit.hex()) <= WITHIN)
                .filter(contact -> charges
                        || (boards
                                && Kind.of(contact) == Kind.VEHICLE
                                && contact.hex().column() == RandomBattle.RAILWAY))
                .map(Contact::hex)
                .min(Comparator.comparingInt(unit.hex()::distanceTo))
                .map(hex -> "%s %s %s\n"
                        .formatted(
                                charges ? "charge" : "board", unit.id(), RandomBattle.label(hex.column(), hex.row())));
    }
}
