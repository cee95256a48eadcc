package fieldpost.systems.platoon.commander;

import static java.util.Comparator.comparingDouble;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toList;

import fieldpost.engine.Appointment;
import fieldpost.engine.orders.ParsedOrders;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.rules.orders.Clause;
import fieldpost.systems.platoon.staff.SpanOfCommand;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Two formations cannot move on the same ground in one turn, so what goes in together is put under one commander. */
final class Regrouping {

    /** Companies that come within so many turns of the first go in with it. */
    private static final double ONE_WAVE = 2.5;

    private record Company(String formation, List<Unit> units, double turns) {
        double quality() {
            return Strength.of(units) / units.size();
        }
    }

    private final Briefing briefing;
    private final Carriers carriers;
    private final Map<String, Integer> sizes = new HashMap<>();
    private final Map<String, List<Unit>> lent = new LinkedHashMap<>();

    Regrouping(Briefing briefing, Decision decision) {
        this.briefing = briefing;
        carriers = new Carriers(briefing.hq());
        briefing.hq()
                .roster()
                .where(SpanOfCommand::counts)
                .forEach(unit -> sizes.merge(unit.formation(), 1, Integer::sum));
        lendWhatIsCountedOn();
        boolean regroups = briefing.plays(Appointment.Manner.FULL_STRENGTH)
                && !briefing.hq().rules().command().byCards();
        for (int goal = 0; regroups && goal < decision.prospects().size(); goal++) {
            List<Company> left = companiesAt(goal, decision);
            while (!left.isEmpty()) {
                left.removeAll(join(firstWaveOf(left)));
            }
        }
    }

    List<String> attachments() {
        return lent.entrySet().stream()
                .map(loan ->
                        "attach " + OpsheetWriter.who(briefing.hq(), loan.getValue()) + " to " + loan.getKey() + "\n")
                .toList();
    }

    /** An opening plan that is already sent may name a neighbour's units, as a stock plan does. */
    private void lendWhatIsCountedOn() {
        Map<Unit, String> named = new LinkedHashMap<>();
        for (ParsedOrders orders : briefing.read()) {
            orders.statements().stream()
                    .flatMap(statement -> statement.clauses().stream())
                    .flatMap(clause ->
                            clause.order() instanceof Clause.Units units ? units.who().stream() : Stream.empty())
                    .flatMap(who -> briefing.hq().roster().named(who).stream())
                    .forEach(unit -> named.merge(
                            unit,
                            orders.seat(),
                            (one, other) -> unit.formation().equals(other) ? other : one));
        }
        named.forEach((unit, seat) -> {
            if (!unit.formation().equals(seat)) {
                lend(List.of(unit), seat);
            }
        });
    }

    private void lend(List<Unit> units, String formation) {
        units.forEach(unit -> sizes.merge(unit.formation(), -1, Integer::sum));
        sizes.merge(formation, units.size(), Integer::sum);
        lent.computeIfAbsent(formation, key -> new ArrayList<>()).addAll(units);
    }

    /** Earliest first. Those whose orders are sent take no part, and a garrison is left to its own commander. */
    private List<Company> companiesAt(int goal, Decision decision) {
        boolean isOurs = decision.prospects().get(goal).tenure() == Prospect.Tenure.OURS;
        return decision.course().boundFor(goal, decision.troops()).stream()
                .filter(troop -> !briefing.hasSent(troop.unit().formation())
                        && lent.values().stream().noneMatch(units -> units.contains(troop.unit())))
                .collect(groupingBy(Troop::company, TreeMap::new, toList()))
                .values()
                .stream()
                .map(troops -> new Company(
                        troops.get(0).unit().formation(),
                        troops.stream().map(Troop::unit).toList(),
                        troops.stream()
                                .mapToDouble(troop -> troop.turns().get(goal))
                                .average()
                                .orElseThrow()))
                .filter(company -> !isOurs || company.turns() > ONE_WAVE)
                .sorted(comparingDouble(Company::turns))
                .collect(toCollection(ArrayList::new));
    }

    private static List<Company> firstWaveOf(List<Company> companies) {
        return companies.stream()
                .filter(company -> company.turns() <= companies.get(0).turns() + ONE_WAVE)
                .toList();
    }

    /** Under whoever has most of its infantry, or failing that its tanks, as far as he can handle them; the strongest units first, and never a person's. Gives those that are settled. */
    private List<Company> join(List<Company> wave) {
        String lead = wave.stream()
                .map(Company::formation)
                .max(comparingDouble(formation -> wave.stream()
                        .filter(company -> company.formation().equals(formation))
                        .flatMap(company -> company.units().stream())
                        .filter(unit -> !unit.kind().isSupportWeapon())
                        .mapToDouble(unit -> Strength.of(unit) / (unit.isVehicle() ? 2 : 1))
                        .sum()))
                .orElseThrow();
        List<Company> settled = new ArrayList<>();
        for (Company company :
                wave.stream().sorted(comparingDouble(each -> -each.quality())).toList()) {
            List<Unit> units = Stream.concat(company.units().stream(), carriers.goingWith(company.units()).stream())
                    .toList();
            int size = sizes.getOrDefault(lead, 0) + units.size();
            if (company.formation().equals(lead)) {
                settled.add(company);
            } else if (briefing.isComputers(company.formation())
                    && SpanOfCommand.with(briefing.hq(), lead, size).points() == 0) {
                lend(units, lead);
                settled.add(company);
            }
        }
        return settled;
    }
}
