package fieldpost.engine.view;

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
 * @param subject for a story, whom it is about
 */
public record News(Topic topic, String formation, @Nullable Fact subject, Fact fact, List<Working> workings) {
    public static News of(Topic topic, String formation, Fact fact, Working... workings) {
        return new News(topic, formation, null, fact, List.of(workings));
    }

    /** A paragraph of those sentences that are not null. */
    public static News paragraph(Topic topic, String formation, @Nullable Fact... sentences) {
        return of(topic, formation, Paragraph.of(sentences));
    }

    public static News headline(String formation, @Nullable Fact... sentences) {
        return paragraph(Topic.HEADLINE, formation, sentences);
    }

    public static News story(String formation, String name, Fact fact, List<Working> workings) {
        return new News(Topic.STORY, formation, Words.verbatim(name), fact, workings);
    }

    /** A paragraph of no sentences is no news. */
    public boolean isEmpty() {
        return fact instanceof Paragraph paragraph && paragraph.sentences().isEmpty();
    }

    public Observation worded(HexMap map) {
        return new Observation(
                topic, formation, subject == null ? Words.NONE : Words.of(subject, map), Words.of(fact, map), workings);
    }
}
