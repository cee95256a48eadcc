package fieldpost.systems.common.report;

import static java.util.Comparator.comparingInt;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.scenario.Objective;
import fieldpost.engine.view.Contact;
import fieldpost.engine.view.MapMark;
import fieldpost.engine.view.News;
import fieldpost.engine.view.Observation.Topic;
import fieldpost.engine.view.ReportHeading;
import fieldpost.systems.common.report.ReportFacts.GroundHeld;
import fieldpost.systems.common.report.ReportFacts.Holder;
import fieldpost.systems.common.report.ReportFacts.Holding;
import fieldpost.systems.common.report.ReportFacts.Untaken;
import fieldpost.systems.common.report.ReportFacts.Verdict;
import fieldpost.systems.common.report.ReportFacts.Worth;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Who has the objectives that still score, as far as a side can tell.
 *
 * @param own the hexes of those of its troops that can hold a place
 */
record GroundBalance(ReportHeading heading, List<Objective> objectives, List<Hex> own, List<Contact> contacts) {
    private List<Objective> inPlay() {
        return objectives.stream().filter(each -> worth(each).points() > 0).toList();
    }

    private Worth worth(Objective objective) {
        return new Worth(objective.place().name(), objective.worthFrom(heading.turn() + 1));
    }

    private Holder holder(Objective objective) {
        Area ground = objective.place().area();
        boolean theirs = contacts.stream().map(Contact::hex).anyMatch(ground::contains);
        if (own.stream().anyMatch(ground::contains)) {
            return theirs ? Holder.BOTH : Holder.WE;
        }
        return theirs ? Holder.ENEMY : Holder.NOBODY;
    }

    private List<Worth> heldBy(Holder holder) {
        return inPlay().stream()
                .filter(each -> holder(each) == holder)
                .map(this::worth)
                .toList();
    }

    private int points(Holder holder) {
        return heldBy(holder).stream().mapToInt(Worth::points).sum();
    }

    /** A side leads only by more than is in dispute. */
    Optional<News> standing() {
        int lead = points(Holder.WE) - points(Holder.ENEMY);
        boolean isOpen = Math.abs(lead) <= points(Holder.BOTH) + points(Holder.NOBODY);
        List<Holding> holdings = Stream.of(Holder.values())
                .map(holder -> new Holding(holder, heldBy(holder)))
                .filter(holding -> !holding.places().isEmpty())
                .toList();
        Verdict verdict = isOpen ? Verdict.OPEN : lead > 0 ? Verdict.AHEAD : Verdict.BEHIND;
        return holdings.isEmpty()
                ? Optional.empty()
                : Optional.of(News.of(Topic.STANDING, "", new GroundHeld(verdict, holdings)));
    }

    /** For the overall commander: the best objective that is not the side's, and that no plan in effect makes for. */
    Optional<News> untaken(List<MapMark> plans) {
        return inPlay().stream()
                .filter(each -> holder(each) != Holder.WE)
                .filter(each -> plans.stream()
                        .noneMatch(mark -> mark.kind() == MapMark.Kind.OBJECTIVE
                                && !mark.pending()
                                && mark.area().overlaps(each.place().area())))
                .max(comparingInt(each -> worth(each).points()))
                .map(each ->
                        News.of(Topic.DECISION, heading.side(), new Untaken(worth(each), each.by() - heading.turn())));
    }
}
