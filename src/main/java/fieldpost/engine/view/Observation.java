package fieldpost.engine.view;

import fieldpost.engine.map.Hex;
import fieldpost.engine.rules.Working;
import fieldpost.engine.wording.Fact;
import fieldpost.engine.wording.Words;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Something a side was told.
 *
 * @param formation whose it is; empty if it is the whole side's, and the side's id if only its overall commander's
 * @param subject what it is about: the place of a story, a company, or a request's id; else empty
 * @param workings as much of the rulings behind it as the side could know
 * @param hex where it happened, if it was in one place
 */
public record Observation(
        Topic topic,
        String formation,
        Words subject,
        Words words,
        List<Working> workings,
        @Nullable Hex hex) {
    private record Dated(int turn, Words text) implements Fact {}

    /** The parts of a report. Of each, what matters most comes first. */
    public enum Topic {
        /** Who has the objectives, in one sentence. */
        STANDING,
        /** A formation's turn in one sentence, which the story tells in full. */
        GIST,
        /** What changed, and is told nowhere else. */
        HEADLINE,
        /** The enemy that is most to be feared, in one sentence. */
        THREAT,
        /** What waits for the commander's decision, in one sentence. */
        DECISION,
        /** One engagement. */
        STORY,
        /** What is made of the enemy. */
        ENEMY,
        /** How one company stands, and what it did besides fighting. */
        FORCES,
        /** Artillery, air and reinforcements. */
        SUPPORT,
        /** What there is to draw on: ammunition, and reinforcements that are not yet due. */
        RESOURCES,
        /** Conditions that fired, and other news of opsheets. */
        PLANS;

        /** Whether a later turn's news of it takes the place of an earlier one's. */
        boolean isOfTheMoment() {
            return this == STANDING
                    || this == GIST
                    || this == THREAT
                    || this == DECISION
                    || this == FORCES
                    || this == RESOURCES;
        }
    }

    /** Of a fact that names no hex. */
    public static Observation of(Topic topic, String formation, Fact fact) {
        return new Observation(topic, formation, Words.NONE, Words.of(fact), List.of(), null);
    }

    /** In English. */
    public String text() {
        return words.toString();
    }

    Observation dated(int turn) {
        return new Observation(topic, formation, subject, Words.of(new Dated(turn, words)), workings, hex);
    }
}
