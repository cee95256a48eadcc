package fieldpost.systems.common.rules;

import fieldpost.engine.orders.Order;
import fieldpost.engine.orders.Slot;
import fieldpost.engine.orders.SlotValues;
import fieldpost.engine.orders.Syntax;
import fieldpost.engine.wording.Texts;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * Makes statements, with their titles and help from a system's {@code statements.properties}. A statement's key is its
 * keyword, qualified where several share it, as in {@code unit.move}.
 */
public record SyntaxBook(String system) {

    /** Makes an order from three values. */
    public interface OfThree<A, B, C> {
        Order apply(A a, B b, C c);
    }

    public Syntax of(String key, Function<SlotValues, Order> meaning, Slot<?>... slots) {
        Texts texts = new Texts("systems." + system + ".statements");
        return Syntax.of(Texts.nameIn(key), texts.say(key + ".title"), meaning, slots)
                .explained(texts.optional(key + ".help"));
    }

    /** A statement whose order is made from its slots' values, in their order. */
    public <A> Syntax from(String key, Function<A, Order> order, Slot<A> slot) {
        return of(key, values -> order.apply(values.of(slot)), slot);
    }

    public <A, B> Syntax from(String key, BiFunction<A, B, Order> order, Slot<A> a, Slot<B> b) {
        return of(key, values -> order.apply(values.of(a), values.of(b)), a, b);
    }

    public <A, B, C> Syntax from(String key, OfThree<A, B, C> order, Slot<A> a, Slot<B> b, Slot<C> c) {
        return of(key, values -> order.apply(values.of(a), values.of(b), values.of(c)), a, b, c);
    }
}
