package fieldpost.engine.orders;

import fieldpost.engine.wording.Texts;
import fieldpost.engine.wording.Words;

/** What the reader of order text says, from {@code engine/orders.properties}. */
final class OrderMessages {
    private static final Texts TEXTS = new Texts("engine.orders");

    private OrderMessages() {}

    static Words say(String key, Object... arguments) {
        return TEXTS.say(key, arguments);
    }
}
