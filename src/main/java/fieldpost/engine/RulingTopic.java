package fieldpost.engine;

import java.util.List;

/**
 * Something that the referee may want to rule on, with the rulings that suit it.
 *
 * @param seat whose it is; the side's own id if it is the whole side's
 * @param title for an opsheet, its name
 */
public record RulingTopic(Kind kind, String seat, String title, String text, List<ProposedRuling> proposals) {

    public enum Kind {
        OPSHEET,
        NOTE,
        CONTACT,
        REQUEST,
        REINFORCEMENT,
        UNIT,
        REPORT
    }
}
