package fieldpost.fog;

import fieldpost.rulebook.Finding;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that a side is told after a turn. Every seat of the side gets the same, led by its own formation.
 *
 * @param briefing empty after turn 0
 * @param result null until the game ends
 */
public record Report(
        Heading heading,
        String briefing,
        List<OwnUnit> units,
        List<Contact> contacts,
        List<OpsheetStatus> opsheets,
        List<RequestOutcome> requests,
        List<Finding> findings,
        List<Observation> events,
        List<Mark> marks,
        @Nullable Result result) {}
