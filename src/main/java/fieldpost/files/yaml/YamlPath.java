package fieldpost.files.yaml;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The way to a value in a scenario file: keys, and places in lists counted from 0. */
public record YamlPath(List<String> steps) {
    public static YamlPath of(Object... steps) {
        return new YamlPath(List.of()).then(steps);
    }

    public YamlPath then(Object... more) {
        return new YamlPath(Stream.concat(steps.stream(), Stream.of(more).map(String::valueOf))
                .toList());
    }

    /** The reverse of {@link #written}. */
    public static YamlPath read(String written) {
        return new YamlPath(Stream.of(written.split("/"))
                .filter(step -> !step.isEmpty())
                .map(step -> step.replace("~1", "/").replace("~0", "~"))
                .toList());
    }

    /** As {@code sides/0/name}, with the escapes of a JSON pointer. */
    public String written() {
        return steps.stream()
                .map(step -> step.replace("~", "~0").replace("/", "~1"))
                .collect(Collectors.joining("/"));
    }

    /** Its first steps, or all if it has fewer. */
    public YamlPath upTo(int count) {
        return new YamlPath(steps.subList(0, Math.min(count, steps.size())));
    }

    public YamlPath parent() {
        return upTo(Math.max(0, steps.size() - 1));
    }

    public String last() {
        return steps.isEmpty() ? "" : steps.get(steps.size() - 1);
    }

    public boolean startsWith(YamlPath other) {
        return upTo(other.steps.size()).equals(other);
    }
}
