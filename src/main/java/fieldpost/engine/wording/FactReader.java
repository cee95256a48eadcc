package fieldpost.engine.wording;

import fieldpost.engine.items.Items;
import fieldpost.engine.map.Hex;
import fieldpost.engine.map.HexMap;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns a fact into {@link Words}: its name is the key, and its components are the arguments. */
final class FactReader {
    private record Shape(String bundle, String name, List<Method> accessors) {}

    private static final Map<Class<?>, Shape> SHAPES = new ConcurrentHashMap<>();

    private FactReader() {}

    static Words read(Fact fact, @Nullable HexMap map) {
        if (fact instanceof Words words) {
            return words;
        } else if (fact instanceof Paragraph paragraph && paragraph.sentences().size() < 2) {
            return paragraph.sentences().isEmpty()
                    ? Words.NONE
                    : read(paragraph.sentences().get(0), map);
        }
        Shape shape = SHAPES.computeIfAbsent(fact.getClass(), FactReader::shapeOf);
        Map<String, Object> arguments = new LinkedHashMap<>();
        for (Method accessor : shape.accessors()) {
            try {
                arguments.put(accessor.getName(), argument(accessor.invoke(fact), map));
            } catch (ReflectiveOperationException e) {
                throw new IllegalStateException("Cannot read " + accessor, e);
            }
        }
        String key = fact instanceof Enum<?> constant ? shape.name() + "." + constant.name() : shape.name();
        return new Words(shape.bundle(), key, arguments, null);
    }

    private static Shape shapeOf(Class<?> type) {
        String[] path = type.getName().split("\\.", -1);
        List<Method> accessors = type.isRecord()
                ? Stream.of(type.getRecordComponents())
                        .map(RecordComponent::getAccessor)
                        .toList()
                : List.of();
        accessors.forEach(accessor -> accessor.setAccessible(true));
        String home = path[1].equals("systems") ? "systems." + path[2] : path[1];
        return new Shape(home + ".wording", type.getSimpleName(), accessors);
    }

    static Object argument(@Nullable Object value, @Nullable HexMap map) {
        if (value instanceof Fact fact) {
            return read(fact, map);
        } else if (value instanceof Collection<?> items) {
            return Items.map(items, item -> argument(item, map));
        } else if (value instanceof Hex hex) {
            return read(Gazetteer.name(Objects.requireNonNull(map, "A hex is named by its map"), hex), null);
        } else if (value instanceof Long number) {
            return Math.toIntExact(number);
        }
        return value instanceof Integer ? value : Objects.toString(value, "");
    }
}
