package fieldpost.systems.skirmish.rules;

import fieldpost.engine.wording.Texts;
import fieldpost.engine.wording.Words;

/** What the staff answers to orders and questions, from {@code messages.properties}. */
public final class SkirmishMessages {
    private static final Texts TEXTS = new Texts("systems.skirmish.messages");

    private SkirmishMessages() {}

    public static Words say(String key, Object... arguments) {
        return TEXTS.say(key, arguments);
    }
}
