package fieldpost.server;

import fieldpost.engine.wording.Texts;
import fieldpost.engine.wording.Words;

/** The words of the commander's pages, from {@code pages.properties}. */
public final class PageTexts {
    public static final Texts TEXTS = new Texts("server.pages");

    private PageTexts() {}

    public static Words say(String key, Object... arguments) {
        return TEXTS.say(key, arguments);
    }
}
