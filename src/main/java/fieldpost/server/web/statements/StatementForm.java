package fieldpost.server.web.statements;

import fieldpost.engine.orders.Grammar;
import fieldpost.engine.orders.Slot;
import fieldpost.engine.orders.Submission;
import fieldpost.engine.orders.Syntax;
import fieldpost.engine.orders.Vocabulary;
import fieldpost.engine.rules.Finding;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One writer's statements as a form. It is immutable, and the server keeps nothing between requests: the whole form
 * comes back with each.
 *
 * <p>Row 7 is posted as {@code r7} ("PARENT:SYNTAX"), its slots as {@code r7.0}, {@code r7.1} and so on, and its
 * comment as {@code r7.remark}. The buttons post {@code edit}: "remove 7", "add PARENT:SYNTAX", or that with "=VALUE".
 */
public final class StatementForm {
    private static final Pattern ROW = Pattern.compile("r([1-9][0-9]{0,6})");
    private static final Pattern PLACED = Pattern.compile("([0-9]{1,7}):(.*)");

    private final Grammar grammar;
    private final Grammar.Writer writer;
    private final Vocabulary vocabulary;
    private final List<FormRow> rows;
    private final int added;

    private StatementForm(
            Grammar grammar, Grammar.Writer writer, Vocabulary vocabulary, List<FormRow> rows, int added) {
        this.grammar = grammar;
        this.writer = writer;
        this.vocabulary = vocabulary;
        this.rows = withExpectedClauses(rows);
        this.added = added;
    }

    /** The vocabulary holds the terms to be offered. */
    public static StatementForm blank(Grammar grammar, Grammar.Writer writer, Vocabulary vocabulary) {
        return new StatementForm(grammar, writer, vocabulary, List.of(), FormRow.TOP);
    }

    /** With the statements, comments and unreadable lines of some text after its own. */
    public StatementForm plus(Submission submission) {
        List<FormRow> more = FormRowReader.read(offered(), submission, grammar.read(submission, vocabulary));
        return with(Stream.concat(rows.stream(), more.stream().map(row -> row.shiftedBy(lastId(rows)))), FormRow.TOP);
    }

    /** As a browser sent it back. */
    public StatementForm posted(Map<String, String> fields) {
        SortedMap<Integer, String> keys = new TreeMap<>();
        fields.keySet().stream()
                .filter(ROW.asMatchPredicate())
                .forEach(key -> keys.put(Integer.valueOf(key.substring(1)), key));
        List<FormRow> posted = new ArrayList<>();
        keys.forEach((id, key) -> {
            Matcher placed = PLACED.matcher(fields.getOrDefault(key, ""));
            if (placed.matches()) {
                int parent = Integer.parseInt(placed.group(1));
                String remark = fields.getOrDefault(key + ".remark", "");
                posted.add(syntax(posted, parent, placed.group(2))
                        .map(syntax -> FormRow.of(
                                id,
                                parent,
                                syntax,
                                slot -> fields.getOrDefault(
                                        key + "." + syntax.slots().indexOf(slot), ""),
                                remark))
                        .orElse(FormRow.verbatim(id, parent, remark)));
            }
        });
        return with(posted.stream(), FormRow.TOP);
    }

    /**
     * After a press of one of its buttons. Any other command changes nothing.
     *
     * @param stem how the name that is proposed for a new statement begins
     */
    public StatementForm edited(String command, String stem) {
        return edited(command, stem, syntax -> List.of());
    }

    /** The same, where a new statement that ranks formations is to begin with some of them. */
    public StatementForm edited(String command, String stem, Function<Syntax, List<String>> ranking) {
        Matcher add = PLACED.matcher(command.replaceFirst("^add ", ""));
        if (!add.matches()) {
            return with(rows.stream().filter(row -> !isRemoved(row, command)), FormRow.TOP);
        }
        int parent = Integer.parseInt(add.group(1));
        int id = lastId(rows) + 1;
        String[] keyAndValue = add.group(2).split("=", 2);
        Optional<FormRow> row = syntax(rows, parent, keyAndValue[0])
                .map(syntax -> FormRow.of(
                        id,
                        parent,
                        syntax,
                        slot -> keyAndValue.length > 1 ? keyAndValue[1] : proposal(syntax, slot, stem, ranking),
                        ""));
        return with(Stream.concat(rows.stream(), row.stream()), id);
    }

    public String text() {
        return new FormText(rows).text();
    }

    /** The names that the writer has given to statements, such as opsheets. */
    public List<String> names() {
        return rows.stream()
                .filter(row -> row.syntax() != null && givesName(row.syntax()))
                .flatMap(row -> row.name().stream())
                .toList();
    }

    /**
     * For {@code statements.html}.
     *
     * @param findings those of its {@link #text}
     * @param otherNames names from earlier turns that a statement may refer to
     */
    public FormLayout layout(List<Finding> findings, List<String> otherNames) {
        return layout(findings, otherNames, UnaryOperator.identity());
    }

    /** The same with fewer statements on offer. Rows of the others stay, so that nothing typed is lost. */
    public FormLayout layout(List<Finding> findings, List<String> otherNames, UnaryOperator<Grammar> onOffer) {
        List<String> names =
                Stream.concat(names().stream(), otherNames.stream()).distinct().toList();
        return new FormLayout(
                onOffer.apply(grammar).sectionsFor(writer),
                rows,
                new FormSuggestions(vocabulary, names),
                findings,
                added);
    }

    private static boolean isRemoved(FormRow row, String command) {
        return command.equals("remove " + row.id())
                || (row.parent() != FormRow.TOP && command.equals("remove " + row.parent()));
    }

    /** A statement that has only a name refers to something; one that has more defines it. */
    static boolean givesName(Syntax syntax) {
        return (syntax.slots().size() > 1
                        || (!syntax.slots().isEmpty() && !syntax.clauses().isEmpty()))
                && syntax.slots().get(0).kind() == Slot.Kind.NAME;
    }

    private String proposal(Syntax syntax, Slot<?> slot, String stem, Function<Syntax, List<String>> ranking) {
        if (givesName(syntax) && slot.equals(syntax.slots().get(0))) {
            return IntStream.iterate(0, n -> n + 1)
                    .mapToObj(n -> stem + String.valueOf((char) ('a' + n % 26)).repeat(1 + n / 26))
                    .filter(name -> !names().contains(name))
                    .findFirst()
                    .orElseThrow();
        }
        if (slot.kind() == Slot.Kind.FORMATIONS) {
            Stream<String> all = new FormSuggestions(vocabulary, List.of())
                    .formations().stream().map(FormField.Option::value);
            return Stream.concat(ranking.apply(syntax).stream(), all).distinct().collect(Collectors.joining(" "));
        }
        return slot.kind() == Slot.Kind.CHOICE && slot.required()
                ? slot.choices().get(0)
                : "";
    }

    private Optional<Syntax> syntax(List<FormRow> among, int parent, String key) {
        Stream<Syntax> allowed = parent == FormRow.TOP
                ? offered().stream()
                : among.stream().filter(row -> row.id() == parent).flatMap(row -> row.clauses().stream());
        return allowed.filter(syntax -> syntax.key().equals(key)).findFirst();
    }

    private List<Syntax> offered() {
        // A set-up that comes too late keeps its rows, so that it gets its finding and nothing typed is lost.
        return new Grammar(grammar.sectionsFor(writer == Grammar.Writer.FORMATION ? Grammar.Writer.DEPLOYING : writer))
                .syntaxes();
    }

    private StatementForm with(Stream<FormRow> other, int justAdded) {
        return new StatementForm(grammar, writer, vocabulary, other.toList(), justAdded);
    }

    private static List<FormRow> withExpectedClauses(List<FormRow> rows) {
        List<FormRow> all = new ArrayList<>(rows);
        for (FormRow block : rows) {
            for (Syntax clause : block.clauses()) {
                if (clause.use() == Syntax.Use.EXPECTED
                        && rows.stream().noneMatch(row -> row.parent() == block.id() && row.is(clause))) {
                    all.add(FormRow.of(lastId(all) + 1, block.id(), clause, slot -> "", ""));
                }
            }
        }
        return List.copyOf(all);
    }

    private static int lastId(List<FormRow> rows) {
        return rows.isEmpty() ? FormRow.TOP : rows.get(rows.size() - 1).id();
    }
}
