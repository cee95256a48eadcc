package fieldpost.engine.view;

import fieldpost.engine.rules.Working;
import fieldpost.engine.wording.Fact;
import fieldpost.engine.wording.Words;
import java.util.List;

/**
 * Something a side was told, in the words that it was sent with.
 *
 * @param formation whose it is; empty if it is the whole side's
 * @param subject for a story, the company that it is about; else empty
 * @param workings as much of the rulings behind it as the side could know
 *
 */
public record Observation(Topic topic, String formation, Words subject, Words words, List<Working> workings) {
    private record Dated(int turn, Words text) implements Fact {}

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

    /** Of a fact that names no hex. */
    public static Observation of(Topic topic, String formation, Fact fact) {
        return new Observation(topic, formation, Words.NONE, Words.of(fact), List.of());
    }

    /** In English. */
    public String text() {
        return words.toString();
    }

    Observation dated(int turn) {
        return new Observation(topic, formation, subject, Words.of(new Dated(turn, words)), workings);
    }
}
