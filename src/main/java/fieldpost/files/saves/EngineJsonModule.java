package fieldpost.files.saves;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.wording.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.SerializationContext;
import tools.jackson.databind.ValueDeserializer;
import tools.jackson.databind.ValueSerializer;
import tools.jackson.databind.cfg.MapperConfig;
import tools.jackson.databind.introspect.Annotated;
import tools.jackson.databind.introspect.AnnotatedClass;
import tools.jackson.databind.introspect.AnnotatedMember;
import tools.jackson.databind.introspect.AnnotatedMethod;
import tools.jackson.databind.introspect.NopAnnotationIntrospector;
import tools.jackson.databind.jsontype.NamedType;
import tools.jackson.databind.module.SimpleModule;

/**
 * Binds the engine's records, which carry no annotations. A hex is {@code "3,5"} and an area its rectangles, whatever
 * the map's numbering; verbatim words are plain text; a case of a sealed interface is named under {@code "is"}.
 */
final class EngineJsonModule extends SimpleModule {
    EngineJsonModule() {
        asText(Hex.class, EngineJsonModule::writeHex, EngineJsonModule::readHex);
        asText(Area.class, EngineJsonModule::writeArea, EngineJsonModule::readArea);
        addSerializer(Words.class, new ValueSerializer<Words>() {
            @Override
            public void serialize(Words words, JsonGenerator out, SerializationContext context) {
                if (words.isVerbatim()) {
                    out.writeString(words.toString());
                } else {
                    writeWords(words, words.toString(), out);
                }
            }
        });
        addDeserializer(Words.class, new ValueDeserializer<Words>() {
            @Override
            public Words deserialize(JsonParser in, DeserializationContext context) {
                return in.hasToken(JsonToken.VALUE_STRING) ? Words.verbatim(in.getString()) : readWords(in, context);
            }
        });
    }

    @Override
    public void setupModule(SetupContext context) {
        super.setupModule(context);
        context.insertAnnotationIntrospector(new PlainRecords());
    }

    private <T> void asText(Class<T> type, Function<T, String> write, Function<String, T> read) {
        addSerializer(type, new ValueSerializer<T>() {
            @Override
            public void serialize(T value, JsonGenerator out, SerializationContext context) {
                out.writeString(write.apply(value));
            }
        });
        addDeserializer(type, new ValueDeserializer<T>() {
            @Override
            public T deserialize(JsonParser in, DeserializationContext context) {
                return read.apply(in.getString());
            }
        });
    }

    /** Only the whole keeps its English, as it was sent. */
    private static void writeWords(Words words, @Nullable String english, JsonGenerator out) {
        out.writeStartObject().writeStringProperty("bundle", words.bundle()).writeStringProperty("key", words.key());
        if (english != null) {
            out.writeStringProperty("english", english);
        }
        if (!words.arguments().isEmpty()) {
            out.writeObjectPropertyStart("arguments");
            words.arguments().forEach((name, value) -> writeArgument(value, out.writeName(name)));
            out.writeEndObject();
        }
        out.writeEndObject();
    }

    private static void writeArgument(Object value, JsonGenerator out) {
        if (value instanceof List<?> items) {
            out.writeStartArray();
            items.forEach(item -> writeArgument(item, out));
            out.writeEndArray();
        } else if (value instanceof Words words) {
            writeWords(words, null, out);
        } else if (value instanceof Integer number) {
            out.writeNumber(number);
        } else {
            out.writeString(value.toString());
        }
    }

    private static Words readWords(JsonParser in, DeserializationContext context) {
        String bundle = null;
        String key = null;
        String english = null;
        Map<String, Object> arguments = new LinkedHashMap<>();
        for (String member = in.nextName(); member != null; member = in.nextName()) {
            in.nextToken();
            switch (member) {
                case "bundle" -> bundle = in.getString();
                case "key" -> key = in.getString();
                case "english" -> english = in.getString();
                case "arguments" -> {
                    for (String name = in.nextName(); name != null; name = in.nextName()) {
                        in.nextToken();
                        arguments.put(name, readArgument(in, context));
                    }
                }
                default -> in.skipChildren();
            }
        }
        if (bundle == null || key == null) {
            return context.reportInputMismatch(Words.class, "Words need a bundle and a key.");
        }
        return new Words(bundle, key, arguments, english);
    }

    private static Object readArgument(JsonParser in, DeserializationContext context) {
        if (in.hasToken(JsonToken.START_ARRAY)) {
            List<Object> items = new ArrayList<>();
            while (in.nextToken() != JsonToken.END_ARRAY) {
                items.add(readArgument(in, context));
            }
            return List.copyOf(items);
        }
        if (in.hasToken(JsonToken.START_OBJECT)) {
            return readWords(in, context);
        }
        return in.hasToken(JsonToken.VALUE_NUMBER_INT) ? in.getIntValue() : in.getString();
    }

    private static String writeHex(Hex hex) {
        return hex.column() + "," + hex.row();
    }

    private static Hex readHex(String text) {
        String[] parts = text.split(",", 2);
        return new Hex(Integer.parseInt(parts[0]), Integer.parseInt(parts[1]));
    }

    private static String writeArea(Area area) {
        return area.rectangles().stream()
                .map(part -> writeHex(part.topLeft()) + "-" + writeHex(part.bottomRight()))
                .collect(joining(" "));
    }

    private static Area readArea(String text) {
        return Arrays.stream(text.split(" ", -1))
                .filter(part -> !part.isEmpty())
                .map(part -> part.split("-", 2))
                .map(corners -> Area.rectangle(readHex(corners[0]), readHex(corners[1])))
                .reduce(Area.NONE, Area::plus);
    }

    @JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME, property = "is")
    private interface NamedCase {}

    private static final class PlainRecords extends NopAnnotationIntrospector {
        @Override
        public JsonTypeInfo.@Nullable Value findPolymorphicTypeInfo(MapperConfig<?> config, Annotated type) {
            boolean isCase = type instanceof AnnotatedClass
                    && (isSealedInterface(type.getRawType())
                            || Arrays.stream(type.getRawType().getInterfaces())
                                    .anyMatch(PlainRecords::isSealedInterface));
            return isCase ? JsonTypeInfo.Value.from(NamedCase.class.getAnnotation(JsonTypeInfo.class)) : null;
        }

        @Override
        public @Nullable List<NamedType> findSubtypes(MapperConfig<?> config, Annotated type) {
            return isSealedInterface(type.getRawType())
                    ? Arrays.stream(type.getRawType().getPermittedSubclasses())
                            .map(NamedType::new)
                            .toList()
                    : null;
        }

        /** A record is its components: a method such as {@code isError()} is not stored. */
        @Override
        public boolean hasIgnoreMarker(MapperConfig<?> config, AnnotatedMember member) {
            Class<?> owner = member.getDeclaringClass();
            return member instanceof AnnotatedMethod
                    && owner.isRecord()
                    && Arrays.stream(owner.getRecordComponents())
                            .noneMatch(part -> part.getName().equals(member.getName()));
        }

        private static boolean isSealedInterface(Class<?> type) {
            return type.isInterface()
                    && type.isSealed()
                    && type.getPackageName().startsWith("fieldpost");
        }
    }
}
