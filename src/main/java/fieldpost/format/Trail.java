package fieldpost.format;

import java.util.List;
import java.util.stream.Stream;

/** The way to a value in a scenario file: keys, and places in lists counted from 0. */
public record Trail(List<String> steps) {
    public static Trail of(Object... steps) {
        return new Trail(List.of()).then(steps);
    }

    public Trail then(Object... more) {
        return new Trail(Stream.concat(steps.stream(), Stream.of(more).map(String::valueOf))
                .toList());
    }
}
