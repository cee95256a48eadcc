package fieldpost.fog;

import fieldpost.rulebook.Finding;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * What the staff makes of orders before they are sent: their faults, and the side as it would then stand.
 *
 * @param marks the side's plans, and the staff's advice on them
 * @param petitions the side's, agreed or not; for one seat, those that wait for its agreement
 * @param units each under the formation that would command it
 */
public record Preview(
        List<Finding> findings, List<Mark> marks, List<OwnUnit> units, List<Petition> petitions, Forecast forecast) {

    /** Of orders about which there is nothing to say but their faults. */
    public static Preview of(List<Finding> findings, List<OwnUnit> units) {
        return new Preview(findings, List.of(), units, List.of(), Forecast.NONE);
    }

    /** Every plan, but only the advice that concerns one seat. The overall commander oversees his formations'. */
    public Preview forSeat(String seat, boolean overall) {
        Predicate<String> his = formation -> overall || formation.equals(seat);
        List<Petition> toHim = petitions.stream()
                .filter(petition -> petition.isOpen() && petition.host().equals(seat))
                .toList();
        Stream<Mark> shown = marks.stream().filter(mark -> switch (mark.kind()) {
            case BARRED -> mark.formation().equals(seat);
            case SIGHT_LINE, WARNING, ERROR -> his.test(mark.formation());
            default -> true;
        });
        return new Preview(
                findings.stream().filter(finding -> finding.seat().equals(seat)).toList(),
                Stream.concat(shown, toHim.stream().map(Petition::ground)).toList(),
                units,
                toHim,
                new Forecast(
                        forecast.turn(),
                        forecast.shares().stream()
                                .filter(share -> his.test(share.seat()))
                                .toList(),
                        forecast.spare()));
    }
}
