package fieldpost.engine.wording;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Facts that are each a sentence, told together. */
public record Paragraph(List<Fact> sentences) implements Fact {
    /** Of those that are neither null nor empty. */
    public static Paragraph of(@Nullable Fact... sentences) {
        return new Paragraph(Stream.of(sentences)
                .filter(Objects::nonNull)
                .filter(each -> !saysNothing(each))
                .toList());
    }

    private static boolean saysNothing(Fact fact) {
        return fact instanceof Paragraph paragraph ? paragraph.sentences.isEmpty() : fact.equals(Words.NONE);
    }
}
