package fieldpost.server.game.turns;

import fieldpost.engine.RulingClerk;
import fieldpost.engine.RulingTopic;
import fieldpost.engine.rules.Finding;
import fieldpost.engine.view.ReturnedOpsheet;
import java.util.List;

/**
 * What lies before the referee in the present turn.
 *
 * @param findings those of all seats' orders, as his rulings leave them
 * @param returned the opsheets that he has sent back, and that have not come again
 */
public record RulingAgenda(
        RulingClerk clerk, List<RulingTopic> matters, List<Finding> findings, List<ReturnedOpsheet> returned) {

    public List<RulingTopic> matters(String seat, RulingTopic.Kind kind) {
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

    public boolean isReturned(RulingTopic opsheet) {
        return returned.stream()
                .anyMatch(back ->
                        back.seat().equals(opsheet.seat()) && back.opsheet().equals(opsheet.title()));
    }
}
