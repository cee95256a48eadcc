package fieldpost.systems.platoon.staff;

import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingInt;

import fieldpost.systems.platoon.rules.HouseRule;
import fieldpost.systems.platoon.rules.OpsheetType;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.rules.UnitKind;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.stream.Stream;

/** Which of a side's carriers can take whom. */
public record Transport(Headquarters hq) {
    /** Whether a carrier could take a unit as well as some others: foot up to its room, or one gun alone. */
    public static boolean fits(Unit unit, Unit carrier, List<Unit> others) {
        if (Stream.concat(Stream.of(unit), others.stream())
                .anyMatch(each -> each.kind().rough() == UnitKind.GUN)) {
            return others.isEmpty();
        }
        return unit.steps() + Unit.steps(others)
                <= carrier.type().carries() * carrier.steps() / carrier.type().steps();
    }

    /** A waiver of the rule against it lasts for the ride. */
    public boolean mayRide(Unit unit) {
        UnitDuty duty = hq.plans().duty(unit);
        return hq.rules().marching().canRide()
                || duty.isExcusedFrom(HouseRule.NO_RIDERS)
                || (unit.isCarried() && duty.wasExcusedFrom(HouseRule.NO_RIDERS));
    }

    public boolean hasRoom(Unit carrier, Unit unit) {
        return mayRide(unit)
                && carrier.type().isCarrier()
                && unit.type().canRide()
                && fits(unit, carrier, hq.roster().aboard(carrier));
    }

    /**
     * Shares out the carriers among some units. Loads stay where they are; then the largest choose first, each among
     * those of its own opsheet and company before others, and the nearest. A company's carriers are for its own.
     *
     * @param suits whether a unit may be given a carrier
     * @return by unit, its carrier
     */
    public Map<Unit, Unit> allot(List<Unit> units, BiPredicate<Unit, Unit> suits) {
        Map<Unit, Unit> allotted = new LinkedHashMap<>();
        List<Unit> carriers = units.stream()
                .filter(unit -> unit.type().isCarrier() && hq.rules().marching().canRide())
                .toList();
        if (carriers.isEmpty()) {
            return allotted;
        }
        carriers.forEach(carrier -> hq.roster().aboard(carrier).forEach(load -> allotted.put(load, carrier)));
        for (Unit unit : units.stream()
                .filter(each -> each.type().canRide() && each.kind() != UnitKind.OBSERVER && !each.isCarried())
                .sorted(comparingInt(each -> -each.steps()))
                .toList()) {
            carriers.stream()
                    .filter(carrier -> isFor(unit, carrier)
                            && fits(unit, carrier, loadsOf(carrier, allotted))
                            && suits.test(unit, carrier))
                    .min(comparing((Unit carrier) ->
                                    !hq.plans().of(carrier).equals(hq.plans().of(unit)))
                            .thenComparing(carrier -> !carrier.company().equals(unit.company()))
                            .thenComparingInt(carrier -> carrier.hex().distanceTo(unit.hex())))
                    .ifPresent(carrier -> allotted.put(unit, carrier));
        }
        return allotted;
    }

    public static List<Unit> loadsOf(Unit carrier, Map<Unit, Unit> allotted) {
        return allotted.keySet().stream()
                .filter(load -> carrier.equals(allotted.get(load)))
                .toList();
    }

    private boolean isFor(Unit unit, Unit carrier) {
        return carrier.company().equals(unit.company())
                || carrier.company().isEmpty()
                || hq.roster().companyOf(carrier).stream()
                        .noneMatch(other -> other.type().canRide());
    }

    /** The same for units of one opsheet. A carrier with a task of its own keeps to that, and no company attacks by halves. */
    public Map<Unit, Unit> allot(Plan plan, List<Unit> units, BiPredicate<Unit, Unit> suits) {
        Map<Unit, Unit> allotted = allot(
                units,
                suits.and((unit, carrier) ->
                        !plan.hasTaskFor(carrier) || plan.taskOf(carrier, false).equals(plan.taskOf(unit, false))));
        List<String> leftBehind = units.stream()
                .filter(unit -> plan.type() == OpsheetType.ATTACK
                        && unit.kind() == UnitKind.INFANTRY
                        && unit.type().canRide()
                        && !allotted.containsKey(unit))
                .map(Unit::company)
                .filter(company -> !company.isEmpty())
                .toList();
        allotted.keySet().removeIf(unit -> !unit.isCarried() && leftBehind.contains(unit.company()));
        return allotted;
    }
}
