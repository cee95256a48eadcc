package fieldpost.systems.platoon.commander;

import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.rules.UnitKind;
import fieldpost.systems.platoon.staff.Headquarters;
import fieldpost.systems.platoon.staff.SpanOfCommand;
import fieldpost.systems.platoon.staff.Transport;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The side's carriers. They are no troops of their own: each goes with those that it carries. */
final class Carriers {
    private final Headquarters hq;
    /** By unit, the carrier that it has or can count on. */
    private final Map<Unit, Unit> allotted = new LinkedHashMap<>();

    Carriers(Headquarters hq) {
        this.hq = hq;
        for (String formation : hq.side().formationIds()) {
            allotted.putAll(new Transport(hq)
                    .allot(
                            hq.roster().of(formation, SpanOfCommand::counts),
                            (unit, carrier) -> carrier.arrives() <= Math.max(hq.turn(), unit.arrives())));
        }
    }

    /** An armed carrier with nobody to carry is a fighting vehicle like any other. */
    static boolean isTransport(Headquarters hq, Unit unit) {
        return unit.type().isTruck()
                || (unit.type().isCarrier()
                        && hq.rules().marching().canRide()
                        && !hq.roster()
                                .of(
                                        unit.formation(),
                                        other -> SpanOfCommand.counts(other)
                                                && other.type().canRide()
                                                && other.kind() != UnitKind.OBSERVER)
                                .isEmpty());
    }

    Optional<Unit> of(Unit unit) {
        return Optional.ofNullable(allotted.get(unit));
    }

    /** A carrier that two units share goes with the first. */
    List<Unit> goingWith(List<Unit> units) {
        return units.stream()
                .flatMap(unit ->
                        of(unit)
                                .filter(carrier -> Transport.loadsOf(carrier, allotted)
                                        .get(0)
                                        .equals(unit))
                                .stream())
                .toList();
    }

    /** Those of a formation that go with none of some units. */
    List<Unit> spare(String formation, List<Unit> units) {
        List<Unit> taken = goingWith(units);
        return hq.roster()
                .of(formation, unit -> SpanOfCommand.counts(unit) && isTransport(hq, unit) && !taken.contains(unit));
    }
}
