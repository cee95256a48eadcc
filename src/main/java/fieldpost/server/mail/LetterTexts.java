package fieldpost.server.mail;

import fieldpost.engine.wording.Texts;

/** The sentences of letters, from {@code server/letters.properties}. */
public final class LetterTexts {
    private static final Texts TEXTS = new Texts("server.letters");

    private LetterTexts() {}

    public static String say(String key, Object... arguments) {
        return TEXTS.say(key, arguments).toString();
    }
}
