package fieldpost.systems.common.rules;

import fieldpost.engine.wording.Texts;
import fieldpost.engine.wording.Words;

/** What the kit answers to orders and rulings, and says of a result, from {@code messages.properties}. */
public final class CommonMessages {
    private static final Texts TEXTS = new Texts("systems.common.messages");

    private CommonMessages() {}

    public static Words say(String key, Object... arguments) {
        return TEXTS.say(key, arguments);
    }
}
