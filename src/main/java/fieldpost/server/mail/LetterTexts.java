package fieldpost.server.mail;

import fieldpost.engine.wording.Fact;
import fieldpost.engine.wording.Paragraph;
import fieldpost.engine.wording.Texts;
import fieldpost.engine.wording.Words;
import java.util.stream.Stream;

/** The sentences of letters, from {@code server/letters.properties}. */
public final class LetterTexts {
    private static final Texts TEXTS = new Texts("server.letters");

    private LetterTexts() {}

    public static Words say(String key, Object... arguments) {
        return TEXTS.say(key, arguments);
    }

    /** Whole sentences, one after another. */
    public static Words sentences(Words... sentences) {
        return Words.of(Paragraph.of(
                Stream.of(sentences).filter(each -> !each.isEmpty()).toArray(Fact[]::new)));
    }
}
