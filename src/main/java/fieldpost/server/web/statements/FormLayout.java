package fieldpost.server.web.statements;

import static fieldpost.server.PageTexts.say;
import static java.util.Comparator.comparingInt;

import fieldpost.engine.orders.Grammar;
import fieldpost.engine.orders.Syntax;
import fieldpost.engine.rules.Finding;
import fieldpost.engine.wording.Language;
import fieldpost.engine.wording.Words;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A form as it stands on the page: rows in their sections, with each finding beside the row that it is about. */
public final class FormLayout {
    /** How many kinds of clause get a button of their own; the rest wait behind "More". */
    private static final int PROMINENT = 3;

    record Section(Words title, List<Entry> entries, List<Offer> offers) {}

    /**
     * A button that adds a row.
     *
     * @param steps the clauses that a block expects, through which the page leads its writer
     */
    record Offer(String command, Words title, Words help, List<Words> steps) {
        static Offer of(int parent, Syntax syntax) {
            List<Words> steps = syntax.clauses().stream()
                    .filter(clause -> clause.use() == Syntax.Use.EXPECTED)
                    .map(Syntax::title)
                    .toList();
            return new Offer("add " + parent + ":" + syntax.key(), syntax.title(), syntax.help(), steps);
        }

        /** As running text, in which only German keeps its nouns' capitals. */
        public String stepsIn(Locale locale) {
            Language language = Language.of(locale);
            String titles = Words.series(steps).in(language);
            return language == Language.GERMAN ? titles : titles.toLowerCase(locale);
        }

        Offer filledWith(String value, Words label) {
            return new Offer(command + "=" + value, say("form.remedy", title, label), help, steps);
        }
    }

    /**
     * @param kind what the row's hidden field says it is
     * @param remedies add the clauses that its faults advise
     */
    record Entry(
            int id,
            String kind,
            @Nullable Syntax syntax,
            List<FormField> fields,
            String remark,
            boolean removable,
            List<Finding> faults,
            List<Offer> remedies,
            List<Entry> clauses,
            List<Offer> offers,
            List<Offer> moreOffers) {
        public Words title() {
            if (syntax != null) {
                return syntax.title();
            }
            return isComment() ? say("form.comment") : say("form.as-typed");
        }

        public Words help() {
            if (syntax != null) {
                return syntax.help();
            }
            return isComment() ? Words.NONE : say("form.fits-no-field");
        }

        private boolean isComment() {
            return remark.lines()
                    .allMatch(line -> line.isBlank() || line.strip().startsWith("#"));
        }

        /** What the guide calls a field; null for one that it passes by. */
        public @Nullable Words step(FormField field) {
            if (syntax == null || !field.slot().required() || field.tray().isEmpty()) {
                return null;
            }
            return removable ? field.label() : syntax.title();
        }

        /** Its fields as they are written, for reading on paper. */
        public String wording() {
            return fields.stream()
                    .filter(field -> !field.value().isBlank())
                    .map(field -> (field.slot().lead() + " " + field.value()).strip())
                    .collect(Collectors.joining(" "));
        }

        public boolean isEmpty() {
            return !fields.isEmpty() && wording().isEmpty() && remark.isEmpty();
        }

        public long height() {
            return Math.min(12, remark.lines().count() + 1);
        }
    }

    private final List<FormRow> rows;
    private final FormSuggestions suggestions;
    private final List<Finding> findings;
    private final FormText transcript;
    private final List<Section> sections;
    private final String focus;

    FormLayout(
            List<Grammar.Section> offered,
            List<FormRow> rows,
            FormSuggestions suggestions,
            List<Finding> findings,
            int added) {
        this.rows = rows;
        this.suggestions = suggestions;
        this.findings = findings;
        this.transcript = new FormText(rows);
        this.sections = sections(offered);
        List<FormField> fresh = entries().stream()
                .filter(entry -> entry.id() == added)
                .flatMap(FormLayout::withClauses)
                .flatMap(entry -> entry.fields().stream())
                .toList();
        this.focus = Stream.concat(fresh.stream().filter(field -> field.value().isEmpty()), fresh.stream())
                .map(FormField::name)
                .findFirst()
                .orElse("");
    }

    public List<Section> sections() {
        return sections;
    }

    /** Every row, those within blocks too. */
    public List<Entry> entries() {
        return sections.stream()
                .flatMap(section -> section.entries().stream())
                .flatMap(FormLayout::withClauses)
                .toList();
    }

    /** The name of the field to fill in next, if a row was just added. */
    public String focus() {
        return focus;
    }

    /** Findings about the orders as a whole. */
    public List<Finding> unplaced() {
        return findings.stream()
                .filter(finding -> !transcript.isPlaced(finding))
                .toList();
    }

    /** The suggestions that its fields refer to. */
    public List<FormSuggestions.Tray> trays() {
        return Stream.concat(fields().map(FormField::tray), sentences().stream().flatMap(PhraseMenus::trays))
                .distinct()
                .toList();
    }

    /** The menus for its conditions and actions. */
    public List<PhraseMenus> sentences() {
        return fields().map(FormField::slot)
                .distinct()
                .flatMap(slot -> PhraseMenus.of(slot, suggestions).stream())
                .toList();
    }

    /** What a field of several formations puts in order. */
    public List<FormField.Option> formations() {
        return suggestions.formations();
    }

    private Stream<FormField> fields() {
        return entries().stream().flatMap(entry -> entry.fields().stream());
    }

    public List<String> places() {
        return suggestions.places();
    }

    private static Stream<Entry> withClauses(Entry entry) {
        return Stream.concat(Stream.of(entry), entry.clauses().stream());
    }

    /** A comment or an unreadable line stays with the statement that follows it. */
    private List<Section> sections(List<Grammar.Section> offered) {
        List<FormRow> top = within(FormRow.TOP);
        Map<FormRow, Integer> homes = new HashMap<>();
        int home = 0;
        for (int i = top.size() - 1; i >= 0; i--) {
            FormRow row = top.get(i);
            home = IntStream.range(0, offered.size())
                    .filter(section -> offered.get(section).syntaxes().stream().anyMatch(row::is))
                    .findFirst()
                    .orElse(home);
            homes.put(row, home);
        }
        return IntStream.range(0, offered.size())
                .mapToObj(i -> new Section(
                        Words.term(offered.get(i).title()),
                        top.stream()
                                .filter(row -> homes.getOrDefault(row, 0) == i)
                                .map(this::entry)
                                .toList(),
                        offers(FormRow.TOP, offered.get(i).syntaxes())))
                .toList();
    }

    private Entry entry(FormRow row) {
        Syntax syntax = row.syntax();
        List<Offer> offers = offers(row.id(), row.clauses());
        int prominent = Math.min(PROMINENT, offers.size());
        return new Entry(
                row.id(),
                row.parent() + ":" + (syntax == null ? "" : syntax.key()),
                syntax,
                syntax == null ? List.of() : FormField.all(row, syntax, suggestions),
                row.remark(),
                syntax == null || syntax.use() != Syntax.Use.EXPECTED || row.parent() == FormRow.TOP,
                faults(row),
                remedies(row),
                within(row.id()).stream()
                        .sorted(comparingInt(clause -> rank(clause, row)))
                        .map(this::entry)
                        .toList(),
                offers.subList(0, prominent),
                offers.subList(prominent, offers.size()));
    }

    /** Expected clauses come first, in the grammar's order. */
    private static int rank(FormRow clause, FormRow block) {
        Syntax syntax = clause.syntax();
        return syntax != null && syntax.use() == Syntax.Use.EXPECTED
                ? block.clauses().indexOf(syntax)
                : Integer.MAX_VALUE;
    }

    /** With a field left empty the reader takes each word for the next one's, and its complaint would mislead. */
    private List<Finding> faults(FormRow row) {
        List<Finding> faults = findings.stream()
                .filter(finding -> transcript.isAbout(finding, row))
                .toList();
        if (row.missing().isEmpty() || faults.stream().noneMatch(Finding::isError)) {
            return faults;
        }
        Finding first = faults.get(0);
        List<Words> quoted = row.missing().stream()
                .map(label -> say("form.quoted", Words.term(label)))
                .toList();
        return List.of(Finding.unreadable(first.seat(), first.line(), say("form.fill-in", quoted)));
    }

    /** A button for each clause that would mend a fault. */
    private List<Offer> remedies(FormRow row) {
        int block = row.parent() == FormRow.TOP ? row.id() : row.parent();
        return faults(row).stream()
                .flatMap(fault -> Stream.ofNullable(fault.remedy()))
                .flatMap(advice -> clausesOf(block)
                        .filter(clause -> clause.keyword().equals(advice.keyword())
                                && clause.slots().size() == 1)
                        .map(clause ->
                                Offer.of(block, clause).filledWith(advice.value(), suggestions.nameOf(advice.value()))))
                .distinct()
                .toList();
    }

    private Stream<Syntax> clausesOf(int block) {
        return rows.stream().filter(row -> row.id() == block).flatMap(row -> row.clauses().stream());
    }

    private List<Offer> offers(int parent, List<Syntax> syntaxes) {
        return syntaxes.stream()
                .filter(syntax -> syntax.use() == Syntax.Use.MANY
                        || within(parent).stream().noneMatch(row -> row.is(syntax)))
                .map(syntax -> Offer.of(parent, syntax))
                .toList();
    }

    private List<FormRow> within(int parent) {
        return rows.stream().filter(row -> row.parent() == parent).toList();
    }
}
