package fieldpost.game.turns;

import fieldpost.engine.Clerk;
import fieldpost.engine.Matter;
import fieldpost.fog.ReturnedOpsheet;
import fieldpost.rulebook.Finding;
import java.util.List;

/**
 * What lies before the referee in the present turn.
 *
 * @param findings those of all seats' orders, as his rulings leave them
 * @param returned the opsheets that he has sent back, and that have not come again
 */
public record Docket(Clerk clerk, List<Matter> matters, List<Finding> findings, List<ReturnedOpsheet> returned) {

    public List<Matter> matters(String seat, Matter.Kind kind) {
        return matters.stream()
                .filter(matter -> matter.kind() == kind && matter.seat().equals(seat))
                .toList();
    }

    public List<Finding> findings(String seat) {
        return findings.stream().filter(finding -> finding.seat().equals(seat)).toList();
    }

    public boolean canWaive(Finding finding) {
        return clerk.waiving(finding).isPresent();
    }

    public boolean isReturned(Matter opsheet) {
        return returned.stream()
                .anyMatch(back ->
                        back.seat().equals(opsheet.seat()) && back.opsheet().equals(opsheet.title()));
    }
}
