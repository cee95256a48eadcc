package fieldpost.engine.wording;

import fieldpost.engine.map.Hex;
import fieldpost.engine.map.HexMap;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A fact as it is stored and worded. It names no Java class, so an old report opens whatever becomes of its facts.
 *
 * @param bundle {@code engine}, or a package of a system, such as {@code systems.platoon}
 * @param arguments text, integers, stored facts, and lists of these
 */
public record StoredFact(String bundle, String key, Map<String, Object> arguments) {
    private record Shape(String bundle, List<Method> accessors) {}

    private static final Map<Class<?>, Shape> SHAPES = new ConcurrentHashMap<>();

    /** The map names the fact's hexes, if it has any. */
    public static StoredFact of(Fact fact, @Nullable HexMap map) {
        Class<?> type = fact.getClass();
        Shape shape = SHAPES.computeIfAbsent(type, StoredFact::shapeOf);
        Map<String, Object> arguments = new LinkedHashMap<>();
        for (Method accessor : shape.accessors()) {
            try {
                arguments.put(accessor.getName(), argument(accessor.invoke(fact), map));
            } catch (ReflectiveOperationException e) {
                throw new IllegalStateException("Cannot read " + accessor, e);
            }
        }
        String key = type.getSimpleName() + (fact instanceof Enum<?> constant ? "." + constant.name() : "");
        return new StoredFact(shape.bundle(), key, Collections.unmodifiableMap(arguments));
    }

    /** A fact that needs no record: its pattern numbers the arguments, from {@code {0}}. None is a hex. */
    public static StoredFact of(String bundle, String key, Object... values) {
        Map<String, Object> arguments = new LinkedHashMap<>();
        for (Object value : values) {
            arguments.put(Integer.toString(arguments.size()), argument(value, null));
        }
        return new StoredFact(bundle, key, Collections.unmodifiableMap(arguments));
    }

    private static Shape shapeOf(Class<?> type) {
        String[] path = type.getName().split("\\.", -1);
        List<Method> accessors = type.isRecord()
                ? Stream.of(type.getRecordComponents())
                        .map(RecordComponent::getAccessor)
                        .toList()
                : List.of();
        accessors.forEach(accessor -> accessor.setAccessible(true));
        return new Shape(path[1].equals("systems") ? "systems." + path[2] : path[1], accessors);
    }

    private static Object argument(@Nullable Object value, @Nullable HexMap map) {
        if (value instanceof Fact fact) {
            return of(fact, map);
        } else if (value instanceof Collection<?> items) {
            return items.stream().map(item -> argument(item, map)).toList();
        } else if (value instanceof Hex hex) {
            return Objects.requireNonNull(map, "A hex is named by its map").describe(hex);
        }
        return value instanceof Integer || value instanceof StoredFact ? value : Objects.toString(value, "");
    }
}
