package fieldpost.engine.scenario;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A scenario that cannot be used. The message names the line and the cause. */
public final class ScenarioFault extends RuntimeException {
    private static final long serialVersionUID = 1;
    private static final int KEPT_AT_EACH_END = 500;

    private final String reason;
    private final transient @Nullable List<String> path;

    public ScenarioFault(String message) {
        super(abridged(message));
        this.reason = abridged(message);
        this.path = null;
    }

    public ScenarioFault(int line, String cause) {
        this(line, null, cause);
    }

    ScenarioFault(int line, @Nullable List<String> path, String cause) {
        super(abridged("Line " + line + ": " + cause));
        this.reason = abridged(cause);
        this.path = path;
    }

    /** For a part of a scenario that need not be sound, where something else says what is wrong. */
    public static <T> Optional<T> ifSound(Supplier<T> reading) {
        try {
            return Optional.of(reading.get());
        } catch (ScenarioFault fault) {
            return Optional.empty();
        }
    }

    /** That of the entry which it is about, if it is about one. */
    public Optional<List<String>> path() {
        return Optional.ofNullable(path);
    }

    /** This, and then those that the same reading went on to find. */
    public List<ScenarioFault> all() {
        return Stream.concat(
                        Stream.of(this),
                        Stream.of(getSuppressed()).flatMap(later -> ((ScenarioFault) later).all().stream()))
                .toList();
    }

    /** The message without its line. */
    public String reason() {
        return reason;
    }

    /** A message quotes what was typed, which may be most of the file. */
    private static String abridged(String message) {
        return message.length() <= 2 * KEPT_AT_EACH_END
                ? message
                : message.substring(0, KEPT_AT_EACH_END) + "…" + message.substring(message.length() - KEPT_AT_EACH_END);
    }
}
