package fieldpost.engine.orders;

import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A statement as it was typed, with the things that it names.
 *
 * @param names what its first slot names; one empty name if that slot names nothing, so that its sort is all it is about
 */
public record TypedStatement(Syntax syntax, List<Line> lines, List<String> names) {
    private static final Set<Slot.Kind> NAMING = EnumSet.of(
            Slot.Kind.NAME, Slot.Kind.UNIT, Slot.Kind.UNITS, Slot.Kind.FORMATION, Slot.Kind.ASSET, Slot.Kind.SIDE);
    private static final List<String> NAMELESS = List.of("");

    /** @param text the whole submission, numbered from 1 */
    static TypedStatement of(Statement statement, List<Line> text, Vocabulary vocabulary) {
        int last = IntStream.concat(
                        statement.clauses().stream().mapToInt(Statement::line),
                        statement.unread().stream().mapToInt(Line::number))
                .max()
                .orElse(statement.line());
        if (!statement.syntax().clauses().isEmpty()) {
            last = text.subList(last, text.size()).stream()
                    .filter(line -> !line.isBlank())
                    .findFirst()
                    .filter(OrderTextReader::isEnd)
                    .map(Line::number)
                    .orElse(last);
        }
        return of(statement.syntax(), text.subList(statement.line() - 1, last), vocabulary);
    }

    static TypedStatement of(Syntax syntax, List<Line> lines, Vocabulary vocabulary) {
        return new TypedStatement(syntax, lines, namesIn(new WordReader(lines.get(0)), syntax, vocabulary));
    }

    private static List<String> namesIn(WordReader words, Syntax syntax, Vocabulary vocabulary) {
        if (syntax.use() != Syntax.Use.MANY
                || syntax.slots().isEmpty()
                || !NAMING.contains(syntax.slots().get(0).kind())) {
            return NAMELESS;
        }
        Slot<?> first = syntax.slots().get(0);
        Set<String> stops = new HashSet<>();
        syntax.slots().stream().skip(1).forEach(later -> stops.addAll(later.openings()));
        words.take((syntax.keyword() + " " + first.lead()).strip());
        try {
            Object named = first.reading().read(words, vocabulary, stops);
            return named instanceof List<?> several
                    ? several.stream().map(String::valueOf).toList()
                    : List.of(named.toString());
        } catch (UnreadableLine nameless) {
            return NAMELESS;
        }
    }

    /** Such as "opsheet north" or "unit a1". */
    public List<String> subjects() {
        return subjectsOf(syntax.concern().sort());
    }

    /** Its subjects, and those that it takes back. */
    public List<String> reach() {
        return Stream.concat(subjects().stream(), withdrawn().stream()).toList();
    }

    List<String> withdrawn() {
        return syntax.concern().withdraws().stream()
                .flatMap(sort -> subjectsOf(sort).stream())
                .toList();
    }

    private List<String> subjectsOf(String sort) {
        return names.stream().map(name -> (sort + " " + name).strip()).toList();
    }

    public String opening() {
        return lines.get(0).plain();
    }
}
