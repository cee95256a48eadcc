package fieldpost.engine.view;

import fieldpost.engine.wording.Words;
import java.util.List;

/**
 * An opsheet that stands or waits.
 *
 * @param status a phrase such as "in effect since turn 3" or "waiting; likely to take effect in turn 5"
 * @param text the order text as it was sent, so that it can be read again or copied
 *
 */
public record OpsheetStatus(
        String formation,
        String name,
        Words type,
        List<String> units,
        Words objective,
        boolean inEffect,
        Words status,
        String text) {}
