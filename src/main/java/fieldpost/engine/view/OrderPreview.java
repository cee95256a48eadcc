package fieldpost.engine.view;

import fieldpost.engine.rules.Finding;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * What the staff makes of orders before they are sent: their faults, and the side as it would then stand.
 *
 * @param marks the side's plans, and the staff's advice on them
 * @param petitions the side's, agreed or not; for one seat, those that wait for its agreement
 * @param units each under the formation that would command it
 * @param agreements the side's, made or asked for; for one seat, those that it asks for or has made
 */
public record OrderPreview(
        List<Finding> findings,
        List<MapMark> marks,
        List<OwnUnit> units,
        List<BoundaryRequest> petitions,
        SupportForecast forecast,
        List<BoundaryRequest> agreements) {
    /** For the whole side. */
    public OrderPreview(
            List<Finding> findings,
            List<MapMark> marks,
            List<OwnUnit> units,
            List<BoundaryRequest> petitions,
            SupportForecast forecast) {
        this(findings, marks, units, petitions, forecast, petitions);
    }

    /** Of orders about which there is nothing to say but their faults. */
    public static OrderPreview of(List<Finding> findings, List<OwnUnit> units) {
        return new OrderPreview(findings, List.of(), units, List.of(), SupportForecast.NONE);
    }

    /** Every plan, but only the advice that concerns one seat. The overall commander oversees his formations'. */
    public OrderPreview forSeat(String seat, boolean overall) {
        Predicate<String> his = formation -> overall || formation.equals(seat);
        // Requests that one answer would settle are put to him once.
        Set<List<String>> answers = new HashSet<>();
        List<BoundaryRequest> toHim = petitions.stream()
                .filter(petition -> petition.isOpen()
                        && petition.host().equals(seat)
                        && answers.add(List.of(petition.asker(), petition.agreed())))
                .toList();
        Stream<MapMark> shown = marks.stream().filter(mark -> switch (mark.kind()) {
            case BARRED -> mark.formation().equals(seat);
            case SIGHT_LINE, WARNING, ERROR -> his.test(mark.formation());
            default -> true;
        });
        return new OrderPreview(
                findings.stream().filter(finding -> finding.seat().equals(seat)).toList(),
                Stream.concat(shown, toHim.stream().map(BoundaryRequest::ground))
                        .toList(),
                units,
                toHim,
                new SupportForecast(
                        forecast.turn(),
                        forecast.shares().stream()
                                .filter(share -> his.test(share.seat()))
                                .toList(),
                        forecast.spare()),
                agreements.stream()
                        .filter(each -> his.test(each.asker()) || (each.host().equals(seat) && !each.isOpen()))
                        .toList());
    }
}
