package fieldpost.engine.wording;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Facts that are each a sentence, told together. */
public record Paragraph(List<Fact> sentences) implements Fact {
    /** Of those that are not null. */
    public static Paragraph of(@Nullable Fact... sentences) {
        return new Paragraph(Stream.of(sentences).filter(Objects::nonNull).toList());
    }
}
