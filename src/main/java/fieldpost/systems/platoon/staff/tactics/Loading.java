package fieldpost.systems.platoon.staff.tactics;

import static java.util.Comparator.comparingInt;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.rules.orders.Instruction;
import fieldpost.systems.platoon.staff.HaltReason;
import fieldpost.systems.platoon.staff.Headquarters;
import fieldpost.systems.platoon.staff.Transport;
import java.util.List;
import java.util.Optional;

/** Carries out instructions to load and unload, and sees that a load and its carrier wait for each other. */
record Loading(StaffPhase phase) {
    private Headquarters hq() {
        return phase.hq();
    }

    private Optional<Instruction.Load> toldToLoad(Unit unit) {
        return phase.duty(unit)
                .nextInstruction()
                .filter(Instruction.Load.class::isInstance)
                .map(Instruction.Load.class::cast);
    }

    boolean isToLoad(Unit unit) {
        return toldToLoad(unit).isPresent();
    }

    /** The nearest of those named that has room. */
    private Optional<Unit> carrierFor(Unit unit, Instruction.Load load) {
        return hq().roster().named(load.carrier()).stream()
                .filter(carrier -> carrier.isOnMap() && new Transport(hq()).hasRoom(carrier, unit))
                .min(comparingInt(carrier -> carrier.hex().distanceTo(unit.hex())));
    }

    /** Says whether the instruction is over. */
    boolean load(Unit unit, Instruction.Load load, March march) {
        List<Unit> named = hq().roster().named(load.carrier());
        Optional<Unit> carrier = carrierFor(unit, load);
        if (unit.vehicle().filter(named::contains).isPresent()) {
            return true;
        } else if (carrier.isEmpty() && named.stream().noneMatch(this::willHaveRoom)) {
            phase.explain(unit, HaltReason.NO_CARRIER);
            return true;
        } else if (carrier.isEmpty() || isComingFor(unit, carrier.get())) {
            phase.explain(unit, HaltReason.AWAITING_CARRIER);
            return false;
        }
        unload(unit);
        Hex hex = carrier.get().hex();
        if (!unit.isAt(hex) && hq().actsWithoutOrders(unit)) {
            phase.explain(unit, HaltReason.NO_ORDERS);
            return true;
        }
        March.Ending ending = march.to(Area.of(hex));
        boolean getsIn = unit.isAt(hex) && carrier.get().isAt(hex) && unit.isSteady();
        if (getsIn) {
            phase.actions().load(unit, carrier.get());
        }
        return getsIn || ending == March.Ending.NEAREST;
    }

    private boolean willHaveRoom(Unit carrier) {
        return carrier.isPromised()
                || (carrier.isOnMap() && phase.duty(carrier).instructions().contains(new Instruction.Unload()));
    }

    /** Whether a carrier is told to drive to where a unit is. */
    private boolean isComingFor(Unit unit, Unit carrier) {
        return !carrier.isAt(unit.hex())
                && phase.duty(carrier)
                        .nextInstruction()
                        .filter(next -> next instanceof Instruction.Move move
                                && move.route()
                                                .get(move.route().size() - 1)
                                                .area()
                                                .distanceTo(unit.hex())
                                        <= 1)
                        .isPresent();
    }

    /** Those that are on their way to get into a carrier, which waits for them. */
    List<Unit> awaitedBy(Unit carrier) {
        return !carrier.type().isCarrier()
                ? List.of()
                : hq().roster()
                        .where(unit -> unit.isOnMap()
                                && toldToLoad(unit)
                                        .flatMap(load -> carrierFor(unit, load))
                                        .filter(carrier::equals)
                                        .isPresent()
                                && !isComingFor(unit, carrier));
    }

    /** A rider gets down, and a vehicle puts down all that it has aboard. */
    void unload(Unit unit) {
        (unit.vehicle().isPresent() ? List.of(unit) : hq().roster().aboard(unit)).forEach(phase.actions()::unload);
    }

    /** Of some units in one hex that are told to make the same move, the carriers take whom they can. */
    void shareCarriers(List<Unit> units) {
        for (Unit unit : units) {
            units.stream()
                    .filter(carrier -> !unit.isCarried() && new Transport(hq()).hasRoom(carrier, unit))
                    .findFirst()
                    .ifPresent(carrier -> phase.actions().load(unit, carrier));
        }
    }

    /** Whether a load can do as it is told without getting down. */
    boolean staysAboard(Unit load, Instruction instruction) {
        return instruction.equals(new Instruction.Stance(Instruction.Change.HOLD))
                || load.vehicle()
                        .flatMap(carrier -> phase.duty(carrier).nextInstruction())
                        .filter(its -> its instanceof Instruction.Move && its.equals(instruction))
                        .isPresent();
    }
}
