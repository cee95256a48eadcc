package fieldpost.systems.platoon.report;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import fieldpost.engine.map.Area;
import fieldpost.engine.view.Observation;
import fieldpost.engine.view.Observation.Topic;
import fieldpost.systems.platoon.rules.OpsheetType;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.rules.orders.Clause;
import fieldpost.systems.platoon.staff.ContactCounts;
import fieldpost.systems.platoon.staff.HaltReason;
import fieldpost.systems.platoon.staff.Headquarters;
import fieldpost.systems.platoon.staff.Plan;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** What waits for a commander to decide. */
record PendingDecisions(Headquarters hq, int turn) {
    List<Observation> all() {
        List<Observation> all = new ArrayList<>();
        hq.side()
                .formationIds()
                .forEach(formation -> withoutOrders(formation)
                        .forEach(text -> all.add(Observation.of(Topic.DECISION, formation, text))));
        for (Plan plan : hq.plans().where(each -> each.status() != Plan.Status.FAILING)) {
            if (plan.isActive()) {
                holdUps(plan).forEach(text -> all.add(Observation.of(Topic.DECISION, plan.formation(), text)));
            }
            hq.boundaries()
                    .neighbours(plan.formation())
                    .forEach(host -> asks(plan, host)
                            .forEach(text -> all.add(Observation.of(Topic.DECISION, host.formation(), text))));
        }
        all.addAll(new SupplementPlans(hq).lines(turn));
        return all;
    }

    private List<String> withoutOrders(String formation) {
        List<Unit> idle = hq.roster()
                .where(unit -> unit.isOnMap()
                        && unit.formation().equals(formation)
                        && !hq.roamsFree(unit)
                        && hq.plans().of(unit).isEmpty());
        List<Unit> unplanned = idle.stream()
                .filter(unit -> hq.plans()
                        .where(plan ->
                                plan.isPending() && hq.plans().members(plan).contains(unit))
                        .isEmpty())
                .toList();
        List<String> lines = new ArrayList<>();
        if (!unplanned.isEmpty()) {
            lines.add("Without orders: " + hq.nameOf(unplanned) + ". Send an opsheet for them.");
        }
        counted(idle)
                .forEach((turns, units) -> lines.add(
                        turns >= ContactCounts.TURNS
                                ? hq.nameOf(units) + ", without orders and in contact for " + ContactCounts.TURNS
                                        + " turns, will retreat next turn."
                                : hq.nameOf(units) + ": turn " + turns + " of " + ContactCounts.TURNS
                                        + " in significant contact without orders; then they retreat."));
        return lines;
    }

    private Map<Integer, List<Unit>> counted(List<Unit> units) {
        return units.stream()
                .filter(unit -> unit.isOnMap() && hq.standoffs().turnsOf(unit) > 0)
                .collect(groupingBy(hq.standoffs()::turnsOf, TreeMap::new, toList()));
    }

    private List<String> holdUps(Plan plan) {
        List<Unit> members = hq.plans().members(plan);
        List<String> lines = new ArrayList<>();
        counted(members)
                .forEach((turns, units) -> lines.add("Contact has halted " + hq.nameOf(units) + " on opsheet "
                        + plan.name() + ": turn " + turns + " of " + ContactCounts.TURNS
                        + (plan.sheet().failsOnContact() ? "; then they fall back." : "; then the move goes on.")));
        List<Unit> giving = members.stream()
                .filter(unit -> hq.journal().reason(unit).equals(Optional.of(HaltReason.PASSAGE)))
                .toList();
        if (!giving.isEmpty() && plan.type() == OpsheetType.ATTACK) {
            lines.add("A neighbour's passage holds up the attack " + plan.name() + ": " + hq.nameOf(giving)
                    + " stood still.");
        }
        boolean isStalled =
                members.stream().anyMatch(unit -> hq.journal().reason(unit).equals(Optional.of(HaltReason.ODDS)))
                        && hq.journal().melees().stream()
                                .noneMatch(melee -> melee.attacking()
                                        && melee.units().stream().anyMatch(members::contains));
        if (isStalled) {
            lines.add("The attack " + plan.name()
                    + " has not the odds to assault. It needs fire on the enemy, more strength, or calling off.");
        }
        return lines;
    }

    private List<String> asks(Plan plan, Plan host) {
        String who = hq.side().nameOf(plan.formation());
        List<String> lines = new ArrayList<>();
        if (hq.boundaries().isKeptOut(plan, host)) {
            lines.add(who + " asks to pass through your zone. To agree, add \"let-through " + plan.formation()
                    + "\" to opsheet " + host.name() + ".");
        }
        for (Clause.FireInto wish :
                hq.rules().zones().bindFire() ? plan.sheet().all(Clause.FireInto.class) : List.<Clause.FireInto>of()) {
            Area asked = wish.formation().equals(host.formation()) ? wish.area().sharedWith(host.zone()) : Area.NONE;
            if (asked.stream().anyMatch(hex -> !host.sheet().allowsFire(plan.formation(), hex))) {
                lines.add(who + " asks to fire into your zone. To agree, add \"allow-fire " + plan.formation() + " "
                        + hq.theatre().grid().label(asked) + "\" to opsheet " + host.name() + ".");
            }
        }
        return lines;
    }
}
