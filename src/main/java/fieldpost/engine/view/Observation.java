package fieldpost.engine.view;

import fieldpost.engine.rules.Working;
import java.util.List;

/**
 * Something a side is told, in whole sentences.
 *
 * @param formation whose it is; empty if it is the whole side's
 * @param subject for a story, the company that it is about; else empty
 * @param workings as much of the rulings behind it as the side could know
 */
public record Observation(Topic topic, String formation, String subject, String text, List<Working> workings) {
    /** The parts of a report. */
    public enum Topic {
        /** What changed and matters most. */
        HEADLINE,
        /** What waits for the commander's decision. */
        DECISION,
        /** One company's turn. */
        STORY,
        /** What was seen of the enemy. */
        ENEMY,
        /** Artillery, air and reinforcements. */
        SUPPORT,
        /** Conditions that fired, and other news of opsheets. */
        PLANS
    }

    public static Observation of(Topic topic, String formation, String text) {
        return new Observation(topic, formation, "", text, List.of());
    }

    Observation dated(int turn) {
        return new Observation(topic, formation, subject, "Turn " + turn + ": " + text, workings);
    }
}
