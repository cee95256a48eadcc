package fieldpost.systems.platoon.staff.cards;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import fieldpost.engine.map.Area;
import fieldpost.engine.orders.Names;
import fieldpost.engine.orders.Waypoint;
import fieldpost.engine.view.Observation.Topic;
import fieldpost.systems.platoon.rules.OpsheetType;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.rules.orders.Clause;
import fieldpost.systems.platoon.rules.orders.Opsheet;
import fieldpost.systems.platoon.staff.Headquarters;
import fieldpost.systems.platoon.staff.OpsheetFacts.Reverted;
import fieldpost.systems.platoon.staff.Plan;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** The opsheets that a staff writes by itself, so that units defend or attack with no word from their commander. */
public record DefaultOrders(Headquarters hq) {

    /** The lines of an opsheet that still hold when its units get another order. */
    private static final List<String> KEPT_LINES = List.of("zone", "failure", "fire", "pass", "let", "allow");

    private static final Set<Class<?>> KEPT_CLAUSES = Set.of(
            Clause.Zone.class,
            Clause.Failure.class,
            Clause.Policy.class,
            Clause.FireInto.class,
            Clause.PassThrough.class,
            Clause.LetThrough.class,
            Clause.AllowFire.class);

    private record Company(String formation, String id, Optional<Plan> plan) {}

    public void defendWhereIdle() {
        defend(hq.roster().where(unit -> unit.isOnMap() && hq.plans().of(unit).isEmpty()));
    }

    /** Those that neither defend nor fall back defend where they are. */
    void halt(List<Unit> units) {
        defend(units.stream()
                .filter(unit -> !hq.plans().duty(unit).isFallingBack()
                        && hq.plans()
                                .of(unit)
                                .filter(plan -> !plan.type().isDefence()
                                        || (hq.plans().duty(unit).post().isEmpty()
                                                && !OrderChange.isBeside(
                                                        hq,
                                                        hq.plans()
                                                                .taskOf(plan, unit)
                                                                .objective(),
                                                        unit)))
                                .isPresent())
                .toList());
    }

    void defend(List<Unit> units) {
        for (List<Unit> company :
                byCompany(units.stream().filter(unit -> !hq.roamsFree(unit)).toList())) {
            impose(
                    OpsheetType.HASTY_DEFENCE,
                    company,
                    company.stream()
                            .map(Unit::hex)
                            .distinct()
                            .map(hex -> Waypoint.at(hex, hq.map()))
                            .toList());
            company.forEach(unit -> hq.plans().duty(unit).takePost(unit.hex()));
        }
    }

    Collection<List<Unit>> byCompany(List<Unit> units) {
        return units.stream()
                .collect(groupingBy(
                        unit -> new Company(
                                unit.formation(), unit.company(), hq.plans().of(unit)),
                        LinkedHashMap::new,
                        toList()))
                .values();
    }

    /** For units that share an opsheet, or have none. */
    void impose(OpsheetType type, List<Unit> units, List<Waypoint> objective) {
        Unit first = units.get(0);
        Optional<Opsheet> old = hq.plans().of(first).map(Plan::sheet);
        String name = freeName(first, type.isDefence() ? "defend" : "attack");
        List<Clause> clauses = new ArrayList<>(List.of(new Clause.Objective(objective)));
        List<String> lines = new ArrayList<>(List.of(
                "opsheet " + name + " " + Names.of(type),
                "  units " + String.join(" ", Unit.ids(units)),
                "  objective "
                        + String.join(
                                " ", objective.stream().map(Waypoint::name).toList())));
        if (old.isPresent()) {
            old.get().clauses().stream()
                    .filter(clause -> KEPT_CLAUSES.contains(clause.getClass()))
                    .forEach(clauses::add);
            old.get()
                    .text()
                    .lines()
                    .filter(line -> KEPT_LINES.stream().anyMatch(Names.key(line)::startsWith))
                    .forEach(lines::add);
        } else {
            Waypoint base = Waypoint.at(hq.side().base(), hq.map());
            clauses.add(new Clause.Failure(List.of(base), ""));
            lines.add("  failure " + base.name());
        }
        String text = String.join("\n", lines) + "\nend\n";
        hq.plans()
                .impose(first.formation(), new Opsheet(name, type, Unit.ids(units), List.copyOf(clauses), text), units);
    }

    private String freeName(Unit unit, String order) {
        String stem = unit.company().isEmpty() ? order : order + "-" + Names.key(unit.company());
        return IntStream.iterate(1, number -> number + 1)
                .mapToObj(number -> number == 1 ? stem : stem + "-" + number)
                .filter(name -> hq.plans().named(unit.formation(), name).isEmpty())
                .findFirst()
                .orElseThrow();
    }

    /** Units that have taken or reached their objective defend it. The tactics know when an attack has taken one. */
    public void revertOnObjectives(Predicate<Unit> hasTakenObjective) {
        for (Plan plan :
                hq.plans().where(each -> each.isActive() && !each.type().isDefence())) {
            Map<Area, List<Unit>> parties = hq.plans().members(plan).stream()
                    .filter(unit -> !hq.plans().duty(unit).isFallingBack())
                    .collect(groupingBy(
                            unit -> hq.plans().taskOf(plan, unit).objective(), LinkedHashMap::new, toList()));
            List<Area> taken = parties.keySet().stream()
                    .filter(objective -> plan.type() == OpsheetType.ATTACK
                            ? requireNonNull(parties.get(objective)).stream()
                                    .anyMatch(unit -> unit.isOnMap() && hasTakenObjective.test(unit))
                            : hasArrived(plan, requireNonNull(parties.get(objective)), objective))
                    .toList();
            taken.forEach(objective ->
                    revert(plan, requireNonNull(parties.get(objective)), objective, taken.size() == parties.size()));
        }
    }

    private boolean hasArrived(Plan plan, List<Unit> party, Area objective) {
        return party.stream().allMatch(unit -> unit.isOnMap() && OrderChange.isBeside(hq, objective, unit))
                && party.stream()
                        .anyMatch(unit -> objective.contains(unit.hex())
                                && hq.plans().duty(unit).leg()
                                        >= hq.plans().taskOf(plan, unit).route().size());
    }

    private void revert(Plan plan, List<Unit> party, Area objective, boolean whole) {
        if (whole) {
            // It stays the same opsheet, so that its conditions go on being read.
            plan.amend(plan.sheet().as(OpsheetType.HASTY_DEFENCE));
        } else {
            impose(
                    OpsheetType.HASTY_DEFENCE,
                    party,
                    List.of(new Waypoint(hq.theatre().grid().label(objective), objective, false)));
        }
        party.forEach(unit -> hq.cards().reverted().put(unit.id(), hq.turn()));
        hq.cards().ordered().addAll(Unit.ids(party));
        new CardPlay(hq).takeBack(change -> !Collections.disjoint(change.units(), party));
        hq.cards().tell(Topic.HEADLINE, plan.formation(), new Reverted(plan.name(), hq.namesOf(party)));
    }
}
