package fieldpost.engine.view;

import fieldpost.engine.rules.Working;
import fieldpost.engine.wording.Fact;
import fieldpost.engine.wording.StoredFact;
import fieldpost.engine.wording.Wording;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Something a side was told, in the words that it was sent with.
 *
 * @param formation whose it is; empty if it is the whole side's
 * @param subject for a story, the company that it is about; else empty
 * @param workings as much of the rulings behind it as the side could know
 * @param fact what the text says; null in a report of the first release
 */
public record Observation(
        Topic topic,
        String formation,
        String subject,
        String text,
        List<Working> workings,
        @Nullable StoredFact fact) {
    private record Dated(int turn, String text) implements Fact {}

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
        StoredFact stored = StoredFact.of(fact, null);
        return new Observation(topic, formation, "", Wording.of(stored), List.of(), stored);
    }

    Observation dated(int turn) {
        return new Observation(topic, formation, subject, Wording.of(new Dated(turn, text)), workings, fact);
    }
}
