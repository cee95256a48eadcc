package fieldpost.engine.wording;

import java.util.AbstractMap;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/** Arguments under the names "0", "1" and so on. A game makes many thousands that nobody reads, so they stay an array. */
final class NumberedArguments extends AbstractMap<String, Object> {
    private final Object[] values;

    NumberedArguments(Object[] values) {
        this.values = values;
    }

    @Override
    public Set<Entry<String, Object>> entrySet() {
        Map<String, Object> named = new LinkedHashMap<>();
        for (Object value : values) {
            named.put(Integer.toString(named.size()), value);
        }
        return Collections.unmodifiableSet(named.entrySet());
    }
}
