package fieldpost.engine.orders;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** What was written in the slots of one statement. */
public final class SlotValues {
    private final Map<String, Object> read = new HashMap<>();
    private final Map<String, String> typed = new HashMap<>();

    SlotValues() {}

    void put(Slot<?> slot, Object value, String text) {
        read.put(slot.name(), value);
        typed.put(slot.name(), text);
    }

    /** The value of a slot that is required, or has one when it is left out. */
    public <T> T of(Slot<T> slot) {
        return find(slot).orElseGet(() -> Objects.requireNonNull(slot.otherwise()));
    }

    @SuppressWarnings("unchecked") // A value is only ever put by its own slot's reading.
    public <T> Optional<T> find(Slot<T> slot) {
        return Optional.ofNullable((T) read.get(slot.name()));
    }

    /** As typed, to fill a form again; empty if the slot was left out. */
    public String typed(Slot<?> slot) {
        return typed.getOrDefault(slot.name(), "");
    }
}
