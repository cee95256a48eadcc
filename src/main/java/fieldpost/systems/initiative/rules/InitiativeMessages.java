package fieldpost.systems.initiative.rules;

import fieldpost.engine.wording.Texts;

/** What the staff answers to orders and questions, from {@code messages.properties}. */
public final class InitiativeMessages {
    private static final Texts TEXTS = new Texts("systems.initiative.messages");

    private InitiativeMessages() {}

    public static String say(String key, Object... arguments) {
        return TEXTS.say(key, arguments);
    }
}
