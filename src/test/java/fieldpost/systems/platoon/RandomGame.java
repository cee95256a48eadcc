package fieldpost.systems.platoon;

import fieldpost.engine.Battle;
import fieldpost.engine.GameSetup;
import fieldpost.engine.Resolution;
import fieldpost.engine.Ruling;
import fieldpost.engine.dice.Seed;
import fieldpost.engine.orders.OrderFile;
import fieldpost.engine.orders.Submission;
import fieldpost.engine.view.Contact;
import fieldpost.engine.view.OwnUnit;
import fieldpost.engine.view.Report;
import fieldpost.systems.platoon.rules.SupplementRule;
import fieldpost.systems.platoon.rules.UnitKind;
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

    RandomGame(GameSetup<?> setup, String orders, Seed seed) {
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
        return next(List.of());
    }

    Resolution<?> next(List<Ruling> rulings) {
        Battle.Turn<?> played = battle.resolve(orders(), rulings);
        battle = played.next();
        turns.add(played.resolution());
        return played.resolution();
    }

    List<Submission> orders() {
        int turn = turns.size();
        Map<String, String> bySeat = new LinkedHashMap<>();
        written.forTurn(turn).forEach(sent -> bySeat.merge(sent.seat(), sent.text(), String::concat));
        if (turn > 0 && battle.setup().scenario().rules().isOn(SupplementRule.POINTS_CLOSE_COMBAT)) {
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
                                && UnitKind.of(contact) == UnitKind.VEHICLE
                                && contact.hex().column() == RandomBattle.RAILWAY))
                .map(Contact::hex)
                .min(Comparator.comparingInt(unit.hex()::distanceTo))
                .map(hex -> "%s %s %s\n"
                        .formatted(
                                charges ? "charge" : "board", unit.id(), RandomBattle.label(hex.column(), hex.row())));
    }
}
