package fieldpost.systems.skirmish.rules;

import fieldpost.engine.wording.Texts;

/** What the staff answers to orders and questions, from {@code messages.properties}. */
public final class SkirmishMessages {
    private static final Texts TEXTS = new Texts("systems.skirmish.messages");

    private SkirmishMessages() {}

    public static String say(String key, Object... arguments) {
        return TEXTS.say(key, arguments);
    }
}
