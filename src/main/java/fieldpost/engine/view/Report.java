package fieldpost.engine.view;

import fieldpost.engine.orders.Grammar;
import fieldpost.engine.rules.Finding;
import fieldpost.engine.wording.Fact;
import fieldpost.engine.wording.Words;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that a side is told after a turn. Every seat of the side gets the same, led by its own formation.
 *
 * @param briefing empty after turn 0
 * @param result null until the game ends
 */
public record Report(
        ReportHeading heading,
        Words briefing,
        List<OwnUnit> units,
        List<LostUnit> lost,
        List<Contact> contacts,
        List<OpsheetStatus> opsheets,
        List<RequestOutcome> requests,
        List<Finding> findings,
        List<Observation> events,
        List<MapMark> marks,
        @Nullable GameResult result) {

    private record Span(int first, int last) implements Fact {}

    /** The steps of a formation's units that have taken the field, were they all whole. */
    public int fullSteps(String formation) {
        return units.stream()
                        .filter(unit -> unit.formation().equals(formation))
                        .mapToInt(OwnUnit::fullSteps)
                        .sum()
                + lost.stream()
                        .filter(unit -> unit.formation().equals(formation))
                        .mapToInt(LostUnit::fullSteps)
                        .sum();
    }

    /** One report for turns that follow each other: the position after the last, and the news of all. */
    public static Report spanning(List<Report> turns) {
        Report last = turns.get(turns.size() - 1);
        if (turns.size() == 1) {
            return last;
        }
        Span span = new Span(turns.get(0).heading.turn(), last.heading.turn());
        List<Observation> events = new ArrayList<>(List.of(Observation.of(Observation.Topic.STANDING, "", span)));
        events.addAll(last.events.stream()
                .filter(event -> event.topic().isOfTheMoment())
                .toList());
        for (Report report : turns) {
            report.events.stream()
                    .filter(event -> !event.topic().isOfTheMoment())
                    // Enemies that stand somewhere are assessed anew in each turn.
                    .filter(event ->
                            event.topic() != Observation.Topic.ENEMY || event.hex() == null || report.equals(last))
                    .forEach(event -> events.add(event.dated(report.heading.turn())));
        }
        return new Report(
                last.heading,
                last.briefing,
                last.units,
                last.lost,
                last.contacts,
                last.opsheets,
                turns.stream()
                        .flatMap(
                                report -> report.requests.stream().map(request -> request.dated(report.heading.turn())))
                        .toList(),
                turns.stream().flatMap(report -> report.findings.stream()).toList(),
                List.copyOf(events),
                last.marks,
                last.result);
    }

    /** Whose statements a seat of the side writes next. */
    public Grammar.Writer writerAt(String seat) {
        if (seat.equals(heading.side())) {
            return Grammar.Writer.OVERALL;
        }
        return marks.stream()
                        .anyMatch(mark -> mark.kind() == MapMark.Kind.SET_UP
                                && mark.formation().equals(seat))
                ? Grammar.Writer.DEPLOYING
                : Grammar.Writer.FORMATION;
    }
}
