package fieldpost.files.yaml;

import fieldpost.engine.scenario.ScenarioEntry;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Writes entries as a person would: a unit on one line, a map as a block, and each comment where it was. The YAML
 * library's own writer keeps neither that layout nor comments inside lists.
 */
public final class YamlWriter {
    private static final int WIDTH = 120;
    private static final Pattern PLAIN =
            Pattern.compile("-?[\\p{L}\\p{N}]([\\p{L}\\p{N} _.'/()+-]*[\\p{L}\\p{N}_.')+])?");
    private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{C}\\p{Zl}\\p{Zp}\\x{A0}&&[^\\n]]");
    private static final Pattern QUOTED = Pattern.compile("\"(?:[^\"\\\\]|\\\\.)*+\"|(?<![\\p{L}\\p{N}])'[^']*'");

    private final List<String> source;
    private final Set<Integer> remarked = new HashSet<>();
    private final StringBuilder out = new StringBuilder();

    /** Comments are taken from the text that the entries were read from, by their lines. */
    YamlWriter(String source) {
        this.source = source.lines().toList();
    }

    /** One value by itself, as it would be typed into a field. */
    public static String valueOf(ScenarioEntry entry) {
        if (entry.shape() == ScenarioEntry.Shape.TEXT || inline(entry).length() <= WIDTH / 2) {
            return entry.shape() == ScenarioEntry.Shape.TEXT && entry.value().isEmpty() ? "" : inline(entry);
        }
        return new YamlWriter("").write(entry);
    }

    String write(ScenarioEntry root) {
        children(root, "", "");
        above(source.size() + 1, 0).stream()
                .filter(line -> !line.isBlank())
                .forEach(line -> out.append(line).append('\n'));
        return out.toString();
    }

    /** The first child begins with {@code lead}, which in a list's item holds the dash. */
    private void children(ScenarioEntry parent, String lead, String indent) {
        String start = lead;
        for (ScenarioEntry child : parent.children()) {
            boolean isItem = parent.shape() == ScenarioEntry.Shape.LIST;
            String remark = comments(
                    child,
                    start.substring(0, start.length() - start.stripLeading().length()));
            String head = start + (isItem ? "-" : scalar(child.name()) + ":");
            if (isBlock(child)) {
                out.append(head)
                        .append(child.value().endsWith("\n") ? " |" : " |-")
                        .append(remark)
                        .append('\n');
                child.value()
                        .lines()
                        .forEach(line -> out.append(line.isEmpty() ? "" : indent + "  " + line)
                                .append('\n'));
            } else if (fitsOneLine(child, head.length(), isItem, indent.length())) {
                out.append(head)
                        .append(' ')
                        .append(inline(child))
                        .append(remark)
                        .append('\n');
            } else if (isItem) {
                if (!remark.isEmpty()) {
                    out.append(indent).append(remark.strip()).append('\n');
                }
                children(child, head + " ", indent + "  ");
            } else {
                out.append(head).append(remark).append('\n');
                children(child, indent + "  ", indent + "  ");
            }
            start = indent;
        }
    }

    private boolean fitsOneLine(ScenarioEntry entry, int used, boolean isItem, int depth) {
        if (entry.children().isEmpty()) {
            return true;
        }
        boolean flat = entry.children().stream()
                .allMatch(child -> child.shape() == ScenarioEntry.Shape.TEXT
                        && !isBlock(child)
                        && (child.line() == entry.line() || !hasComment(child)));
        return flat
                && (entry.shape() == ScenarioEntry.Shape.LIST
                        || ((isItem || depth > 0) && used + inline(entry).length() < 2 * WIDTH));
    }

    private boolean hasComment(ScenarioEntry entry) {
        return isInSource(entry)
                && (!trailing(entry).isEmpty()
                        || above(entry.line(), indentOf(entry.line())).stream().anyMatch(line -> !line.isBlank()));
    }

    /** Writes those that stood above an entry, and gives the one that stood after it. */
    private String comments(ScenarioEntry entry, String indent) {
        if (!isInSource(entry) || !remarked.add(entry.line())) {
            return "";
        }
        above(entry.line(), indentOf(entry.line()))
                .forEach(line ->
                        out.append(line.isBlank() ? "" : indent + line.strip()).append('\n'));
        return trailing(entry);
    }

    private boolean isInSource(ScenarioEntry entry) {
        return entry.line() >= 1 && entry.line() <= source.size();
    }

    /** What is indented more may be the end of a block of order text. */
    private List<String> above(int line, int deepest) {
        int first = line - 1;
        while (first > 0
                && (source.get(first - 1).isBlank()
                        || (source.get(first - 1).stripLeading().startsWith("#") && indentOf(first) <= deepest))) {
            first--;
        }
        return source.subList(first, line - 1);
    }

    private String trailing(ScenarioEntry entry) {
        String line = source.get(entry.line() - 1);
        if (!line.contains(" #") || entry.value().contains("#")) {
            return "";
        }
        int mark = QUOTED.matcher(line)
                .replaceAll(quoted -> "x".repeat(quoted.group().length()))
                .indexOf(" #");
        return mark < 0 ? "" : line.substring(mark);
    }

    private int indentOf(int line) {
        return source.get(line - 1).length()
                - source.get(line - 1).stripLeading().length();
    }

    private static boolean isBlock(ScenarioEntry entry) {
        String text = entry.value();
        return text.contains("\n")
                && !Character.isWhitespace(text.charAt(0))
                && !text.matches("(?s).*\\n\\s+")
                && !UNPRINTABLE.matcher(text).find();
    }

    private static String inline(ScenarioEntry entry) {
        Stream<ScenarioEntry> children = entry.children().stream();
        return switch (entry.shape()) {
            case TEXT -> scalar(entry.value());
            case LIST -> children.map(YamlWriter::inline).collect(Collectors.joining(", ", "[", "]"));
            case KEYS ->
                children.map(member -> scalar(member.name()) + ": " + inline(member))
                        .collect(Collectors.joining(", ", "{", "}"));
        };
    }

    private static String scalar(String text) {
        if (PLAIN.matcher(text).matches() && !text.equals("null")) {
            return text;
        }
        String escaped = text.replace("\\", "\\\\").replace("\"", "\\\"").replace("\n", "\\n");
        return '"'
                + UNPRINTABLE
                        .matcher(escaped)
                        .replaceAll(sign -> "\\\\U%08X".formatted(sign.group().codePointAt(0)))
                + '"';
    }
}
