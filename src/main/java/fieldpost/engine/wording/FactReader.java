package fieldpost.engine.wording;

import fieldpost.engine.map.Hex;
import fieldpost.engine.map.HexMap;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns a fact into {@link Words}: its name is the key, and its components are the arguments. */
final class FactReader {
    @SuppressWarnings("ArrayRecordComponent")
    private record Shape(String bundle, String name, List<Method> accessors, String[] names) {}

    private static final Object[] NOTHING = {};

    private static final ClassValue<Shape> SHAPES = new ClassValue<>() {
        @Override
        protected Shape computeValue(Class<?> type) {
            return shapeOf(type);
        }
    };

    private FactReader() {}

    static Words read(Fact fact, @Nullable HexMap map) {
        if (fact instanceof Words words) {
            return words;
        } else if (fact instanceof Paragraph paragraph && paragraph.sentences().size() < 2) {
            return paragraph.sentences().isEmpty()
                    ? Words.NONE
                    : read(paragraph.sentences().get(0), map);
        }
        Shape shape = SHAPES.get(fact.getClass());
        Object[] values = new Object[shape.names().length];
        for (int i = 0; i < values.length; i++) {
            Method accessor = shape.accessors().get(i);
            try {
                values[i] = argument(accessor.invoke(fact, NOTHING), map);
            } catch (ReflectiveOperationException e) {
                throw new IllegalStateException("Cannot read " + accessor, e);
            }
        }
        String key = fact instanceof Enum<?> constant ? shape.name() + "." + constant.name() : shape.name();
        return new Words(shape.bundle(), key, new Arguments(shape.names(), values), null);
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
        return new Shape(
                home + ".wording",
                type.getSimpleName(),
                accessors,
                accessors.stream().map(Method::getName).toArray(String[]::new));
    }

    static Object argument(@Nullable Object value, @Nullable HexMap map) {
        if (value instanceof String || value instanceof Integer || value instanceof Words) {
            return value;
        } else if (value instanceof Boolean truth) {
            return truth.toString();
        } else if (value instanceof Fact fact) {
            return read(fact, map);
        } else if (value instanceof Collection<?> items) {
            Object[] read = items.toArray();
            for (int i = 0; i < read.length; i++) {
                read[i] = argument(read[i], map);
            }
            return List.of(read);
        } else if (value instanceof Hex hex) {
            return read(Gazetteer.name(Objects.requireNonNull(map, "A hex is named by its map"), hex), null);
        } else if (value instanceof Long number) {
            return Math.toIntExact(number);
        }
        return Objects.toString(value, "");
    }
}
