package fieldpost.engine.view;

import fieldpost.engine.map.Hex;
import fieldpost.engine.map.HexMap;
import fieldpost.engine.rules.Working;
import fieldpost.engine.view.Observation.Topic;
import fieldpost.engine.wording.Fact;
import fieldpost.engine.wording.Paragraph;
import fieldpost.engine.wording.Words;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Something that a side is to be told, before it is worded. Games that nobody reads never word it.
 *
 * @param formation whose it is; empty if it is the whole side's
 * @param subject what it is about
 * @param hex where it happened, if it was in one place
 */
public record News(
        Topic topic,
        String formation,
        @Nullable Fact subject,
        Fact fact,
        List<Working> workings,
        @Nullable Hex hex) {
    public static News of(Topic topic, String formation, Fact fact, Working... workings) {
        return new News(topic, formation, null, fact, List.of(workings), null);
    }

    /** A paragraph of those sentences that are not null. */
    public static News paragraph(Topic topic, String formation, @Nullable Fact... sentences) {
        return of(topic, formation, Paragraph.of(sentences));
    }

    public News about(Fact what) {
        return new News(topic, formation, what, fact, workings, hex);
    }

    public News at(Hex where) {
        return new News(topic, formation, subject, fact, workings, where);
    }

    public News explainedBy(List<Working> how) {
        return new News(
                topic,
                formation,
                subject,
                fact,
                how.size() < 2 ? how : how.stream().distinct().toList(),
                hex);
    }

    /** A paragraph of no sentences is no news. */
    public boolean isEmpty() {
        return fact instanceof Paragraph paragraph && paragraph.sentences().isEmpty();
    }

    public Observation worded(HexMap map) {
        return new Observation(
                topic,
                formation,
                subject == null ? Words.NONE : Words.of(subject, map),
                Words.of(fact, map),
                workings,
                hex);
    }
}
