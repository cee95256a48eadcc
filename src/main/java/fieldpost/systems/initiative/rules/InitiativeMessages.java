package fieldpost.systems.initiative.rules;

import fieldpost.engine.wording.Texts;
import fieldpost.engine.wording.Words;

/** What the staff answers to orders and questions, from {@code messages.properties}. */
public final class InitiativeMessages {
    private static final Texts TEXTS = new Texts("systems.initiative.messages");

    private InitiativeMessages() {}

    public static Words say(String key, Object... arguments) {
        return TEXTS.say(key, arguments);
    }
}
