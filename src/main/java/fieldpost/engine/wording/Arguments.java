package fieldpost.engine.wording;

import java.util.AbstractMap;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What fills a pattern, by name. A game makes many thousands that nobody reads, so they stay two arrays. */
final class Arguments extends AbstractMap<String, Object> {
    private static final String[] NUMBERS = numbers(10);

    /** There may be more than values. */
    private final String[] names;

    private final Object[] values;

    Arguments(String[] names, Object[] values) {
        this.names = names;
        this.values = values;
    }

    /** Under the names "0", "1" and so on. */
    static Arguments numbered(Object[] values) {
        return new Arguments(values.length <= NUMBERS.length ? NUMBERS : numbers(values.length), values);
    }

    private static String[] numbers(int count) {
        return IntStream.range(0, count).mapToObj(Integer::toString).toArray(String[]::new);
    }

    @Override
    public int size() {
        return values.length;
    }

    @Override
    public @Nullable Object get(Object name) {
        for (int i = 0; i < values.length; i++) {
            if (names[i].equals(name)) {
                return values[i];
            }
        }
        return null;
    }

    @Override
    public Set<Entry<String, Object>> entrySet() {
        Map<String, Object> named = new LinkedHashMap<>();
        forEach(named::put);
        return Collections.unmodifiableSet(named.entrySet());
    }

    @Override
    public void forEach(BiConsumer<? super String, ? super Object> action) {
        for (int i = 0; i < values.length; i++) {
            action.accept(names[i], values[i]);
        }
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return (other instanceof Arguments alike && names == alike.names)
                ? Arrays.equals(values, alike.values)
                : super.equals(other);
    }

    @Override
    public int hashCode() {
        int hash = 0;
        for (int i = 0; i < values.length; i++) {
            hash += names[i].hashCode() ^ values[i].hashCode();
        }
        return hash;
    }
}
