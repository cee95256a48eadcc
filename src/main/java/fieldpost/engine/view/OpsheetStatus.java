package fieldpost.engine.view;

import fieldpost.engine.wording.StoredFact;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An opsheet that stands or waits.
 *
 * @param status a phrase such as "in effect since turn 3" or "waiting; likely to take effect in turn 5"
 * @param text the order text as it was sent, so that it can be read again or copied
 * @param fact what the status says; null in a report of the first release
 */
public record OpsheetStatus(
        String formation,
        String name,
        String type,
        List<String> units,
        String objective,
        boolean inEffect,
        String status,
        String text,
        @Nullable StoredFact fact) {}
