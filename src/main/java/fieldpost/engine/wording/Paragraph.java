package fieldpost.engine.wording;

import fieldpost.engine.items.Items;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Facts that are each a sentence, told together. */
public record Paragraph(List<Fact> sentences) implements Fact {
    /** Of those that are neither null nor empty. */
    public static Paragraph of(@Nullable Fact... sentences) {
        List<Fact> said = List.of();
        for (Fact each : sentences) {
            if (each != null && !saysNothing(each)) {
                said = Items.with(said, each);
            }
        }
        return new Paragraph(said);
    }

    private static boolean saysNothing(Fact fact) {
        return fact instanceof Paragraph paragraph ? paragraph.sentences.isEmpty() : fact.equals(Words.NONE);
    }
}
