package fieldpost.systems.common.staff;

import fieldpost.engine.map.Hex;
import fieldpost.engine.orders.Grammar;
import fieldpost.engine.orders.Names;
import fieldpost.engine.orders.ParsedOrders;
import fieldpost.engine.orders.Statement;
import fieldpost.engine.orders.Submission;
import fieldpost.engine.orders.Syntax;
import fieldpost.engine.orders.Vocabulary;
import fieldpost.engine.orders.VocabularyTerm;
import fieldpost.engine.orders.Waypoint;
import fieldpost.engine.rules.Finding;
import fieldpost.engine.rules.Rule;
import fieldpost.engine.view.ReturnedOpsheet;
import fieldpost.engine.wording.Texts;
import fieldpost.systems.common.rules.StandingOpsheet;
import fieldpost.systems.common.rules.StandingOpsheetSyntax;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;

/** Checks a side's orders, and enters the sound opsheets in its book. The live check and the turn both use it. */
public final class OpsheetIntake<T> {
    private static final Texts MESSAGES = new Texts("systems.common.messages");

    /** A statement of the system's own, outside any opsheet. */
    public record Other(String seat, Statement statement) {}

    /** What an opsheet that is entered asks in vain. */
    public record Caution(Rule rule, String message) {}

    private final List<ReturnedOpsheet> returned = new ArrayList<>();
    private final StandingOpsheetSyntax<T> form;
    private final Vocabulary vocabulary;
    private final Predicate<Hex> canStand;
    private final List<Finding> findings = new ArrayList<>();
    private final List<Other> others = new ArrayList<>();
    private OpsheetBook<T> book;
    private Predicate<Rule> isOn = rule -> true;
    private BiFunction<StandingOpsheet<T>, List<Statement>, List<Caution>> cautions = (sheet, clauses) -> List.of();

    /** The vocabulary has the side's own seats, and each unit under the seat that commands it. */
    public OpsheetIntake(
            StandingOpsheetSyntax<T> form, OpsheetBook<T> book, Vocabulary vocabulary, Predicate<Hex> canStand) {
        this.form = form;
        this.book = book;
        this.vocabulary = vocabulary;
        this.canStand = canStand;
    }

    /** To be told before the orders are taken. */
    public OpsheetIntake<T> returning(List<ReturnedOpsheet> opsheets) {
        returned.addAll(opsheets);
        return this;
    }

    /** A statement whose rule is off is then an error. To be told before the orders are taken. */
    public OpsheetIntake<T> under(Predicate<Rule> rulesInForce) {
        isOn = rulesInForce;
        return this;
    }

    /** The system's own warnings, given an opsheet and its clauses. To be told before the orders are taken. */
    public OpsheetIntake<T> warning(BiFunction<StandingOpsheet<T>, List<Statement>, List<Caution>> ofOpsheet) {
        cautions = ofOpsheet;
        return this;
    }

    /** Another side's submissions are passed over. */
    public OpsheetIntake<T> take(Grammar grammar, List<Submission> orders, int turn) {
        for (Submission sent : orders) {
            if (isA(VocabularyTerm.Sort.FORMATION, sent.seat()) || isA(VocabularyTerm.Sort.SIDE, sent.seat())) {
                ParsedOrders script = grammar.read(sent, vocabulary, isOn);
                findings.addAll(script.findings());
                findings.addAll(script.doubts());
                List<StandingOpsheet<T>> entered = new ArrayList<>();
                script.sound().forEach(statement -> take(statement, sent, turn, entered));
            }
        }
        return this;
    }

    public OpsheetBook<T> book() {
        return book;
    }

    public List<Finding> findings() {
        return List.copyOf(findings);
    }

    public List<Other> others() {
        return List.copyOf(others);
    }

    private boolean isA(VocabularyTerm.Sort sort, String id) {
        return vocabulary.terms().stream()
                .anyMatch(term -> term.sort() == sort && term.id().equals(id));
    }

    private void take(Statement statement, Submission sent, int turn, List<StandingOpsheet<T>> entered) {
        if (statement.order() instanceof StandingOpsheetSyntax.Head head) {
            StandingOpsheet<T> sheet = new StandingOpsheet<>(
                    sent.seat(),
                    head.name(),
                    all(statement, StandingOpsheetSyntax.Units.class, StandingOpsheetSyntax.Units::ids).stream()
                            .distinct()
                            .toList(),
                    all(statement, StandingOpsheetSyntax.Route.class, StandingOpsheetSyntax.Route::points),
                    all(statement, StandingOpsheetSyntax.Objective.class, StandingOpsheetSyntax.Objective::places),
                    form.terms()
                            .apply(statement.clauses().stream()
                                    .map(Statement::order)
                                    .toList()),
                    turn,
                    StandingOpsheetSyntax.quote(statement, sent));
            int before = findings.size();
            check(statement, sheet, entered);
            if (findings.size() == before) {
                entered.add(sheet);
                book = book.with(sheet);
                cautions.apply(sheet, statement.clauses())
                        .forEach(caution -> findings.add(Finding.warning(
                                sent.seat(), caution.rule().key(), statement.line(), caution.message())));
            }
        } else if (statement.order() instanceof StandingOpsheetSyntax.Cancel cancel) {
            if (book.named(sent.seat(), cancel.name()).isEmpty()) {
                refuse(sent.seat(), statement, MESSAGES.say("opsheet.nothing-to-cancel", cancel.name()));
            }
            book = book.without(sent.seat(), cancel.name());
        } else {
            others.add(new Other(sent.seat(), statement));
        }
    }

    private static <C, V> List<V> all(Statement block, Class<C> sort, Function<C, List<V>> values) {
        return block.clauses().stream()
                .map(Statement::order)
                .filter(sort::isInstance)
                .flatMap(order -> values.apply(sort.cast(order)).stream())
                .toList();
    }

    private void check(Statement block, StandingOpsheet<T> sheet, List<StandingOpsheet<T>> entered) {
        String seat = sheet.formation();
        if (!isA(VocabularyTerm.Sort.FORMATION, seat)) {
            refuse(seat, block, MESSAGES.say("opsheet.not-a-formation"));
            return;
        }
        returned.stream()
                .filter(back -> Names.key(back.seat()).equals(Names.key(seat))
                        && back.opsheet().equals(sheet.name()))
                .forEach(back -> refuse(seat, block, MESSAGES.say("opsheet.returned", sheet.name(), back.comment())));
        if (sheet.units().isEmpty()) {
            refuse(seat, block, MESSAGES.say("opsheet.no-units", sheet.name()));
        }
        if (entered.stream().anyMatch(other -> other.name().equals(sheet.name()))) {
            refuse(seat, block, MESSAGES.say("opsheet.same-name", sheet.name()));
        }
        Set<String> written = new HashSet<>();
        for (Statement clause : block.clauses()) {
            if (!written.add(clause.syntax().key()) && clause.syntax().use() != Syntax.Use.MANY) {
                refuse(
                        seat,
                        clause,
                        MESSAGES.say("opsheet.clause-twice", clause.syntax().keyword()));
            } else if (clause.order() instanceof StandingOpsheetSyntax.Units units) {
                units.ids().forEach(id -> faultOf(id, seat, entered).ifPresent(fault -> refuse(seat, clause, fault)));
            } else if (clause.order() instanceof StandingOpsheetSyntax.Route route) {
                checkGround(seat, clause, route.points());
            } else if (clause.order() instanceof StandingOpsheetSyntax.Objective objective) {
                checkGround(seat, clause, objective.places());
            }
        }
    }

    private Optional<String> faultOf(String unit, String seat, List<StandingOpsheet<T>> entered) {
        List<String> own = vocabulary.terms().stream()
                .filter(term ->
                        term.sort() == VocabularyTerm.Sort.UNIT && term.seat().equals(seat))
                .map(VocabularyTerm::id)
                .toList();
        if (!own.contains(unit)) {
            return Optional.of(
                    isA(VocabularyTerm.Sort.UNIT, unit)
                            ? MESSAGES.say("unit.not-yours", unit)
                            : MESSAGES.say("unit.unknown", unit, Names.suggestion(unit, own)));
        }
        return entered.stream()
                .filter(other -> other.units().contains(unit))
                .findFirst()
                .map(other -> MESSAGES.say("unit.taken", unit, other.name()));
    }

    private void checkGround(String seat, Statement clause, List<Waypoint> points) {
        points.stream()
                .filter(point -> point.area().stream().noneMatch(canStand))
                .forEach(point -> refuse(seat, clause, MESSAGES.say("opsheet.cannot-stand", point.name())));
    }

    private void refuse(String seat, Statement statement, String message) {
        findings.add(Finding.error(seat, form.rule().key(), statement.line(), message));
    }
}
