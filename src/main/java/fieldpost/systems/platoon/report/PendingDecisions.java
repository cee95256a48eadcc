package fieldpost.systems.platoon.report;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import fieldpost.engine.items.Items;
import fieldpost.engine.map.Area;
import fieldpost.engine.view.News;
import fieldpost.engine.view.Observation.Topic;
import fieldpost.engine.wording.Fact;
import fieldpost.engine.wording.Words;
import fieldpost.systems.common.report.Engagement;
import fieldpost.systems.platoon.report.OutlookFacts.AsksPassage;
import fieldpost.systems.platoon.report.OutlookFacts.AsksToFire;
import fieldpost.systems.platoon.report.OutlookFacts.HaltedByContact;
import fieldpost.systems.platoon.report.OutlookFacts.HeldByPassage;
import fieldpost.systems.platoon.report.OutlookFacts.IdleInContact;
import fieldpost.systems.platoon.report.OutlookFacts.LacksOdds;
import fieldpost.systems.platoon.report.OutlookFacts.ShortOfGuns;
import fieldpost.systems.platoon.report.OutlookFacts.WillRetreat;
import fieldpost.systems.platoon.report.OutlookFacts.WithoutOrders;
import fieldpost.systems.platoon.rules.OpsheetType;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.rules.orders.Clause;
import fieldpost.systems.platoon.staff.ContactCounts;
import fieldpost.systems.platoon.staff.HaltReason;
import fieldpost.systems.platoon.staff.Headquarters;
import fieldpost.systems.platoon.staff.Plan;
import fieldpost.systems.platoon.staff.RequestFacts.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** What waits for a commander to decide. */
record PendingDecisions(Headquarters hq, int turn) {
    /** This may stand among the first sentences of a report, and a division has hundreds. */
    private static final int MOST_NAMED = 20;

    List<News> all() {
        List<News> all = new ArrayList<>();
        for (String formation : hq.side().formationIds()) {
            withoutOrders(formation).forEach(fact -> all.add(News.of(Topic.DECISION, formation, fact)));
        }
        for (Plan plan : hq.plans().where(each -> each.status() != Plan.Status.FAILING)) {
            if (plan.isActive()) {
                holdUps(plan).forEach(fact -> all.add(News.of(Topic.DECISION, plan.formation(), fact)));
            }
            hq.boundaries()
                    .neighbours(plan.formation())
                    .forEach(host ->
                            asks(plan, host).forEach(fact -> all.add(News.of(Topic.DECISION, host.formation(), fact))));
        }
        all.addAll(new PlannedFireMarks(hq).lines(turn));
        all.add(shortOfSupport());
        return all;
    }

    /** The overall commander sets the priorities by which some went without. */
    private News shortOfSupport() {
        Set<Words> outranked = Set.of(Words.of(Refusal.BATTERIES_TAKEN), Words.of(Refusal.SORTIES_TAKEN));
        List<String> formations = hq.journal().outcomes().stream()
                .filter(request -> outranked.contains(request.reason()))
                .map(request -> hq.side().nameOf(request.formation()))
                .distinct()
                .toList();
        return News.paragraph(
                Topic.DECISION, hq.side().id(), formations.isEmpty() ? null : new ShortOfGuns(formations));
    }

    private List<Fact> withoutOrders(String formation) {
        List<Unit> idle = hq.roster()
                .of(
                        formation,
                        unit -> unit.isOnMap()
                                && !hq.roamsFree(unit)
                                && hq.plans().of(unit).isEmpty());
        List<Unit> unplanned = idle.stream()
                .filter(unit -> hq.plans()
                        .where(plan ->
                                plan.isPending() && hq.plans().members(plan).contains(unit))
                        .isEmpty())
                .toList();
        List<Fact> lines = new ArrayList<>();
        if (!unplanned.isEmpty()) {
            lines.add(new WithoutOrders(Engagement.few(hq.namesOf(unplanned), MOST_NAMED)));
        }
        counted(idle)
                .forEach((turns, units) -> lines.add(
                        turns >= ContactCounts.TURNS
                                ? new WillRetreat(hq.namesOf(units), ContactCounts.TURNS)
                                : new IdleInContact(hq.namesOf(units), turns, ContactCounts.TURNS)));
        return lines;
    }

    private Map<Integer, List<Unit>> counted(List<Unit> units) {
        return units.stream()
                .filter(unit -> unit.isOnMap() && hq.standoffs().turnsOf(unit) > 0)
                .collect(groupingBy(hq.standoffs()::turnsOf, TreeMap::new, toList()));
    }

    private List<Fact> holdUps(Plan plan) {
        List<Unit> members = hq.plans().members(plan);
        List<Fact> lines = new ArrayList<>();
        counted(members)
                .forEach((turns, units) -> lines.add(new HaltedByContact(
                        hq.namesOf(units),
                        plan.name(),
                        turns,
                        ContactCounts.TURNS,
                        plan.sheet().failsOnContact())));
        List<Unit> giving =
                Items.where(members, unit -> hq.journal().reason(unit).equals(Optional.of(HaltReason.PASSAGE)));
        if (!giving.isEmpty() && plan.type() == OpsheetType.ATTACK) {
            lines.add(new HeldByPassage(plan.name(), hq.namesOf(giving)));
        }
        boolean isStalled = Items.any(members, unit -> hq.journal().reason(unit).equals(Optional.of(HaltReason.ODDS)))
                && hq.journal().melees().stream()
                        .noneMatch(melee ->
                                melee.attacking() && melee.units().stream().anyMatch(members::contains));
        if (isStalled) {
            lines.add(new LacksOdds(plan.name()));
        }
        return lines;
    }

    private List<Fact> asks(Plan plan, Plan host) {
        String who = hq.side().nameOf(plan.formation());
        List<Fact> lines = new ArrayList<>();
        if (hq.boundaries().isKeptOut(plan, host)) {
            lines.add(new AsksPassage(who, plan.formation(), host.name()));
        }
        for (Clause.FireInto wish :
                hq.rules().zones().bindFire() ? plan.sheet().all(Clause.FireInto.class) : List.<Clause.FireInto>of()) {
            Area asked = wish.formation().equals(host.formation()) ? wish.area().sharedWith(host.zone()) : Area.NONE;
            if (asked.stream().anyMatch(hex -> !host.sheet().allowsFire(plan.formation(), hex))) {
                lines.add(new AsksToFire(
                        who, plan.formation(), hq.theatre().grid().label(asked), host.name()));
            }
        }
        return lines;
    }
}
