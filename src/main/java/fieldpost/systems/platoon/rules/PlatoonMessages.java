package fieldpost.systems.platoon.rules;

import fieldpost.engine.wording.Texts;
import fieldpost.engine.wording.Words;

/** What the staff answers to orders, rulings and questions, from {@code messages.properties}. */
public final class PlatoonMessages {
    private static final Texts TEXTS = new Texts("systems.platoon.messages");

    private PlatoonMessages() {}

    public static Words say(String key, Object... arguments) {
        return TEXTS.say(key, arguments);
    }
}
