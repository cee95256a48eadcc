package fieldpost.systems.platoon.staff.check;

import static fieldpost.systems.platoon.rules.PlatoonMessages.say;
import static java.util.Comparator.comparingInt;

import fieldpost.engine.rules.Rule;
import fieldpost.systems.platoon.rules.BaseRule;
import fieldpost.systems.platoon.rules.HouseRule;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.rules.orders.Instruction;
import fieldpost.systems.platoon.staff.Headquarters;
import fieldpost.systems.platoon.staff.Transport;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Checks instructions to load and unload, each as the earlier lines will have left the carriers. */
final class TransportCheck {
    private static final Rule RULE = BaseRule.TRANSPORT;

    private final Headquarters hq;
    /** By unit, its carrier. */
    private final Map<Unit, Unit> aboard = new LinkedHashMap<>();

    TransportCheck(Headquarters hq) {
        this.hq = hq;
        hq.roster().onMap().forEach(unit -> unit.vehicle().ifPresent(vehicle -> aboard.put(unit, vehicle)));
    }

    /** Gives those of the units that the line is for. */
    List<Unit> load(CheckedStatement checked, String who, List<Unit> named, String carrier) {
        List<Unit> units = named.stream().filter(unit -> unit.type().canRide()).toList();
        List<Unit> own = hq.roster().named(carrier).stream()
                .filter(unit -> !unit.isGone() && unit.formation().equals(checked.seat()))
                .toList();
        List<Unit> carriers =
                own.stream().filter(unit -> unit.type().isCarrier()).toList();
        if (!hq.rules().marching().canRide()) {
            checked.error(HouseRule.NO_RIDERS, say("load.no-riders"));
        }
        if (!checked.isSound()) {
            return units;
        }
        if (units.isEmpty()) {
            checked.error(RULE, say("load.cannot-ride", who));
        } else if (own.isEmpty()) {
            checked.error(RULE, new UnknownNames(hq).notYours(carrier));
        } else if (carriers.isEmpty()) {
            checked.error(RULE, say("load.no-carrier", carrier));
        } else {
            findRoom(checked, units, carriers, carrier);
        }
        return units;
    }

    private void findRoom(CheckedStatement checked, List<Unit> units, List<Unit> carriers, String name) {
        Map<Unit, Unit> after = new LinkedHashMap<>(aboard);
        units.forEach(after::remove);
        for (Unit unit : units) {
            Optional<Unit> carrier = carriers.stream()
                    .filter(each -> Transport.fits(unit, each, Transport.loadsOf(each, after)))
                    .min(comparingInt(each -> each.hex().distanceTo(unit.hex())));
            if (carrier.isEmpty()) {
                checked.error(
                        RULE,
                        say("load.no-room", name, unit, carriers.get(0).type().carries()));
                return;
            }
            after.put(unit, carrier.get());
        }
        aboard.putAll(after);
    }

    /** Gives those of the units that the line is for. */
    List<Unit> unload(CheckedStatement checked, String who, List<Unit> named) {
        List<Unit> units = named.stream()
                .filter(unit -> unit.type().isCarrier() || aboard.containsKey(unit) || aboard.containsValue(unit))
                .toList();
        if (!hq.rules().marching().canRide() && aboard.isEmpty()) {
            checked.error(HouseRule.NO_RIDERS, say("load.no-riders"));
        } else if (units.stream()
                .allMatch(unit -> isIdle(unit) && !aboard.containsKey(unit) && !aboard.containsValue(unit))) {
            checked.warn(RULE, say("unload.nothing", who));
        } else if (units.stream().allMatch(this::wasLastToldToLoad)) {
            checked.warn(RULE, say("unload.at-once", who));
        }
        aboard.entrySet().removeIf(ride -> units.contains(ride.getKey()) || units.contains(ride.getValue()));
        return units;
    }

    /** A carrier that is told to move may yet take along those that are told the same. */
    private boolean isIdle(Unit unit) {
        return hq.plans().duty(unit).instructions().isEmpty();
    }

    private boolean wasLastToldToLoad(Unit unit) {
        List<Instruction> told = hq.plans().duty(unit).instructions();
        return !told.isEmpty() && told.get(told.size() - 1) instanceof Instruction.Load;
    }
}
