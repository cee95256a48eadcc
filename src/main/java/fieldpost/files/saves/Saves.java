package fieldpost.files.saves;

import fieldpost.engine.Battle;
import fieldpost.engine.GameSetup;
import fieldpost.engine.dice.DiceSource;
import tools.jackson.core.JsonParser;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Stores plain records as versioned JSON: {@code {"format": 2, "value": …}}. */
public final class Saves {
    public static final int FORMAT = 2;
    private static final JsonMapper JSON = JsonMapper.builder()
            .addModule(new EngineJsonModule())
            // Otherwise a component that was renamed with no upgrade step would be read as null.
            .enable(
                    DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES,
                    DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES)
            .build();

    private record Envelope(int format, Object value) {}

    private Saves() {}

    /** A state, report, truth, frozen scenario, or any record of such things. */
    public static String write(Object value) {
        return JSON.writeValueAsString(new Envelope(FORMAT, value));
    }

    public static <T> T read(String json, Class<T> type) {
        int format;
        try (JsonParser envelope = JSON.createParser(json)) {
            format = skipTo("format", envelope) ? envelope.getValueAsInt(0) : 0;
        }
        if (format < 1 || format > FORMAT) {
            throw new IllegalArgumentException(
                    "This was saved in format " + format + ", and this Fieldpost reads " + FORMAT + ".");
        }
        if (format == 1) {
            JsonNode value = JSON.readTree(json).required("value");
            new FirstFormat(JSON).upgrade(value);
            return JSON.treeToValue(value, type);
        }
        try (JsonParser envelope = JSON.createParser(json)) {
            if (!skipTo("value", envelope)) {
                throw new IllegalArgumentException("What was saved has no value.");
            }
            return JSON.readerFor(type)
                    .without(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
                    .readValue(envelope);
        }
    }

    /** PostgreSQL puts the format after the value. Passing over that costs far less than making a tree of it. */
    private static boolean skipTo(String member, JsonParser envelope) {
        envelope.nextToken();
        for (String name = envelope.nextName(); name != null; name = envelope.nextName()) {
            envelope.nextToken();
            if (name.equals(member)) {
                return true;
            }
            envelope.skipChildren();
        }
        return false;
    }

    /** The battle whose {@link Battle#state} was saved. */
    public static <S> Battle<S> resume(GameSetup<S> setup, String json, DiceSource luck) {
        return new Battle<>(setup, read(json, setup.system().stateType()), luck);
    }
}
