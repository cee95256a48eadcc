package fieldpost.systems.common.report;

import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import fieldpost.engine.items.Items;
import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.scenario.Objective;
import fieldpost.engine.view.Contact;
import fieldpost.engine.view.MapMark;
import fieldpost.engine.view.News;
import fieldpost.engine.view.Observation.Topic;
import fieldpost.engine.view.OwnUnit;
import fieldpost.engine.view.ReportHeading;
import fieldpost.systems.common.report.ReportFacts.GroundHeld;
import fieldpost.systems.common.report.ReportFacts.Holder;
import fieldpost.systems.common.report.ReportFacts.Holding;
import fieldpost.systems.common.report.ReportFacts.Untaken;
import fieldpost.systems.common.report.ReportFacts.Verdict;
import fieldpost.systems.common.report.ReportFacts.Worth;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.ToIntFunction;

/**
 * Who has the objectives that still score, as far as a side can tell.
 *
 * @param own the hexes of those of its troops that can hold a place
 */
record GroundBalance(
        ReportHeading heading, List<Objective> objectives, List<Hex> own, List<OwnUnit> units, List<Contact> contacts) {
    /** Troops so near to a place count in the fight for it. */
    private static final int AT_HAND = 2;

    private static final double SAFE_ODDS = 2.5;

    private List<Objective> inPlay() {
        return objectives.stream().filter(each -> worth(each).points() > 0).toList();
    }

    private Worth worth(Objective objective) {
        return new Worth(objective.place().name(), objective.worthFrom(heading.turn() + 1));
    }

    private Holder holder(Objective objective) {
        Area ground = objective.place().area();
        boolean theirs = Items.any(contacts, contact -> ground.contains(contact.hex()));
        if (Items.any(own, ground::contains)) {
            return theirs ? stronger(ground) : Holder.WE;
        }
        return theirs ? Holder.ENEMY : Holder.NOBODY;
    }

    private Holder stronger(Area ground) {
        int ours = heading.strength()
                .weightOf(units.stream()
                        .filter(unit -> unit.morale().isEmpty() && ground.distanceTo(unit.hex()) <= AT_HAND)
                        .toList());
        int theirs = heading.strength()
                .weight(contacts.stream()
                        .filter(contact -> ground.distanceTo(contact.hex()) <= AT_HAND)
                        .toList());
        // A side sees all of its own, but only some of the enemy.
        return ours >= SAFE_ODDS * theirs ? Holder.MOSTLY_WE : theirs >= ours ? Holder.MOSTLY_ENEMY : Holder.BOTH;
    }

    /** A side leads only by more than is in dispute. It is gaining if it would lead with the places where it is the stronger. */
    private static Verdict verdict(List<Holding> holdings) {
        ToIntFunction<Holder> points = holder ->
                Items.sum(holdings, each -> each.holder() == holder ? Items.sum(each.places(), Worth::points) : 0);
        int lead = points.applyAsInt(Holder.WE) - points.applyAsInt(Holder.ENEMY);
        int open = points.applyAsInt(Holder.BOTH) + points.applyAsInt(Holder.NOBODY);
        if (Math.abs(lead) > open + points.applyAsInt(Holder.MOSTLY_WE) + points.applyAsInt(Holder.MOSTLY_ENEMY)) {
            return lead > 0 ? Verdict.AHEAD : Verdict.BEHIND;
        }
        int likely = lead + points.applyAsInt(Holder.MOSTLY_WE) - points.applyAsInt(Holder.MOSTLY_ENEMY);
        return Math.abs(likely) <= open ? Verdict.OPEN : likely > 0 ? Verdict.GAINING : Verdict.LOSING;
    }

    Optional<News> standing() {
        List<Holding> holdings = inPlay().stream()
                .collect(groupingBy(this::holder, TreeMap::new, mapping(this::worth, toList())))
                .entrySet()
                .stream()
                .map(held -> new Holding(held.getKey(), held.getValue()))
                .toList();

        return holdings.isEmpty()
                ? Optional.empty()
                : Optional.of(News.of(Topic.STANDING, "", new GroundHeld(verdict(holdings), holdings)));
    }

    /** For the overall commander: the best objective that is not the side's. */
    Optional<News> untaken(List<MapMark> plans) {
        return inPlay().stream()
                .filter(each -> holder(each) != Holder.WE)
                .max(comparingInt(each -> worth(each).points()))
                .map(each -> News.of(
                        Topic.DECISION,
                        heading.side(),
                        new Untaken(worth(each), each.by() - heading.turn(), isPlanned(each, plans))));
    }

    private static boolean isPlanned(Objective objective, List<MapMark> plans) {
        return plans.stream()
                .anyMatch(mark -> mark.kind() == MapMark.Kind.OBJECTIVE
                        && !mark.pending()
                        && mark.area().overlaps(objective.place().area()));
    }
}
