package fieldpost.systems.common.staff;

import static fieldpost.systems.common.rules.CommonMessages.say;
import static fieldpost.systems.common.rules.StandingOpsheetSyntax.all;

import fieldpost.engine.map.Hex;
import fieldpost.engine.orders.Grammar;
import fieldpost.engine.orders.Names;
import fieldpost.engine.orders.Order;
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
import fieldpost.engine.wording.Words;
import fieldpost.systems.common.rules.MissionOrder;
import fieldpost.systems.common.rules.StandingOpsheet;
import fieldpost.systems.common.rules.StandingOpsheetSyntax;
import fieldpost.systems.common.rules.StandingOpsheetSyntax.Objective;
import fieldpost.systems.common.rules.StandingOpsheetSyntax.Route;
import fieldpost.systems.common.rules.StandingOpsheetSyntax.Units;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Checks a side's orders, and enters the sound opsheets in its book. The live check and the turn both use it. */
public final class OpsheetIntake<T> {

    /** A statement of the system's own, outside any opsheet. */
    public record Other(String seat, Statement statement) {}

    /** An opsheet that has been entered, with its clauses. */
    public record Entered<T>(StandingOpsheet<T> sheet, List<Statement> clauses) {}

    /** What an opsheet that is entered asks in vain. */
    public record Caution(Rule rule, Words message) {}

    private final StandingOpsheetSyntax<T> form;
    private final Vocabulary vocabulary;
    private final Predicate<Hex> canStand;
    private final List<ReturnedOpsheet> returned;
    private final BiFunction<StandingOpsheet<T>, List<Statement>, List<Caution>> cautions;
    private BiFunction<StandingOpsheet<T>, Statement, List<Finding>> faults = (sheet, clause) -> List.of();
    private final List<Entered<T>> accepted = new ArrayList<>();
    private final List<Finding> findings = new ArrayList<>();
    private final List<Other> others = new ArrayList<>();
    private final List<MissionOrder> given = new ArrayList<>();
    private OpsheetBook<T> book;

    /**
     * @param vocabulary has the side's own seats, and each unit under the seat that commands it
     * @param cautions the system's own warnings, given an opsheet and its clauses
     */
    public OpsheetIntake(
            StandingOpsheetSyntax<T> form,
            OpsheetBook<T> book,
            Vocabulary vocabulary,
            Predicate<Hex> canStand,
            List<ReturnedOpsheet> returned,
            BiFunction<StandingOpsheet<T>, List<Statement>, List<Caution>> cautions) {
        this.form = form;
        this.book = book;
        this.vocabulary = vocabulary;
        this.canStand = canStand;
        this.returned = returned;
        this.cautions = cautions;
    }

    /**
     * Another side's submissions are passed over. A statement whose rule is off is an error. The seats are taken in the
     * scenario's order, so that nothing hangs on who sent first.
     */
    public void take(Grammar grammar, Predicate<Rule> isOn, List<Submission> orders, int turn) {
        List<String> seats = Stream.concat(
                        named(VocabularyTerm.Sort.SIDE).stream(), named(VocabularyTerm.Sort.FORMATION).stream())
                .toList();
        for (Submission sent : orders.stream()
                .filter(each -> seats.contains(each.seat()))
                .sorted(Comparator.comparingInt(each -> seats.indexOf(each.seat())))
                .toList()) {
            ParsedOrders script = grammar.read(sent, vocabulary, isOn);
            int earlier = findings.size();
            findings.addAll(script.findings());
            findings.addAll(script.doubts());
            List<StandingOpsheet<T>> entered = new ArrayList<>();
            script.sound().forEach(statement -> take(statement, sent, turn, entered));
            findings.subList(earlier, findings.size()).replaceAll(sent::quotedIn);
        }
        List<String> senders = orders.stream().map(Submission::seat).toList();
        others.sort(Comparator.comparingInt(other -> senders.indexOf(other.seat())));
    }

    /** With the system's own errors in a clause, which set its opsheet aside. */
    public OpsheetIntake<T> refusing(BiFunction<StandingOpsheet<T>, Statement, List<Finding>> errors) {
        faults = errors;
        return this;
    }

    public List<Entered<T>> entered() {
        return List.copyOf(accepted);
    }

    public OpsheetBook<T> book() {
        return book;
    }

    public List<Finding> findings() {
        return List.copyOf(findings);
    }

    /** In the order in which they were sent, so that the later of two that clash can take the error. */
    public List<Other> others() {
        return List.copyOf(others);
    }

    private boolean isA(VocabularyTerm.Sort sort, String id) {
        return named(sort).contains(id);
    }

    private List<String> named(VocabularyTerm.Sort sort) {
        return vocabulary.terms().stream()
                .filter(term -> term.sort() == sort)
                .map(VocabularyTerm::id)
                .toList();
    }

    private void take(Statement statement, Submission sent, int turn, List<StandingOpsheet<T>> entered) {
        if (statement.order() instanceof StandingOpsheetSyntax.Head head) {
            List<Order> clauses =
                    statement.clauses().stream().map(Statement::order).toList();
            StandingOpsheet<T> sheet = new StandingOpsheet<>(
                    sent.seat(),
                    head.name(),
                    all(clauses, Units.class)
                            .flatMap(units -> units.ids().stream())
                            .distinct()
                            .toList(),
                    all(clauses, Route.class)
                            .flatMap(route -> route.points().stream())
                            .toList(),
                    all(clauses, Objective.class)
                            .flatMap(objective -> objective.places().stream())
                            .toList(),
                    form.terms().apply(clauses),
                    turn,
                    StandingOpsheetSyntax.quote(statement, sent));
            int before = findings.size();
            check(statement, sheet, entered);
            if (findings.size() == before) {
                entered.add(sheet);
                accepted.add(new Entered<>(sheet, statement.clauses()));
                book = book.with(sheet);
                cautions.apply(sheet, statement.clauses())
                        .forEach(caution -> findings.add(Finding.warning(
                                sent.seat(), caution.rule().key(), statement.line(), caution.message())));
            }
        } else if (statement.order() instanceof StandingOpsheetSyntax.Cancel cancel) {
            if (book.named(sent.seat(), cancel.name()).isEmpty()) {
                refuse(sent.seat(), statement, say("opsheet.nothing-to-cancel", cancel.name()));
            }
            book = book.without(sent.seat(), cancel.name());
        } else if (statement.order() instanceof MissionOrder mission) {
            mission.fault(isA(VocabularyTerm.Sort.SIDE, sent.seat()), named(VocabularyTerm.Sort.FORMATION))
                    .ifPresentOrElse(
                            fault -> refuse(sent.seat(), statement, fault),
                            () -> give(mission, sent.seat(), statement.line()));
        } else {
            others.add(new Other(sent.seat(), statement));
        }
    }

    private void give(MissionOrder mission, String seat, int line) {
        mission.caution(given)
                .ifPresent(caution ->
                        findings.add(Finding.warning(seat, form.rule().key(), line, caution)));
        given.add(mission);
        book = book.with(mission);
    }

    private void check(Statement block, StandingOpsheet<T> sheet, List<StandingOpsheet<T>> entered) {
        String seat = sheet.formation();
        if (!isA(VocabularyTerm.Sort.FORMATION, seat)) {
            refuse(seat, block, say("opsheet.not-a-formation"));
            return;
        }
        returned.stream()
                .filter(back -> Names.key(back.seat()).equals(Names.key(seat))
                        && back.opsheet().equals(sheet.name()))
                .forEach(back -> refuse(seat, block, say("opsheet.returned", sheet.name(), back.comment())));
        if (sheet.units().isEmpty()) {
            refuse(seat, block, say("opsheet.no-units", sheet.name()));
        }
        if (entered.stream().anyMatch(other -> other.name().equals(sheet.name()))) {
            refuse(seat, block, say("opsheet.same-name", sheet.name()));
        }
        Set<String> written = new HashSet<>();
        for (Statement clause : block.clauses()) {
            if (!written.add(clause.syntax().key()) && clause.syntax().use() != Syntax.Use.MANY) {
                refuse(seat, clause, say("opsheet.clause-twice", clause.syntax().keyword()));
            } else if (clause.order() instanceof Units units) {
                units.ids().forEach(id -> faultOf(id, seat, entered).ifPresent(fault -> refuse(seat, clause, fault)));
            } else if (clause.order() instanceof Route route) {
                checkGround(seat, clause, route.points());
            } else if (clause.order() instanceof Objective objective) {
                checkGround(seat, clause, objective.places());
            } else {
                findings.addAll(faults.apply(sheet, clause));
            }
        }
    }

    private Optional<Words> faultOf(String unit, String seat, List<StandingOpsheet<T>> entered) {
        List<String> own = vocabulary.terms().stream()
                .filter(term ->
                        term.sort() == VocabularyTerm.Sort.UNIT && term.seat().equals(seat))
                .map(VocabularyTerm::id)
                .toList();
        if (!own.contains(unit)) {
            return Optional.of(
                    isA(VocabularyTerm.Sort.UNIT, unit)
                            ? say("unit.not-yours", unit)
                            : say("unit.unknown", unit, Names.suggestion(unit, own)));
        }
        return entered.stream()
                .filter(other -> other.units().contains(unit))
                .findFirst()
                .map(other -> say("unit.taken", unit, other.name()));
    }

    private void checkGround(String seat, Statement clause, List<Waypoint> points) {
        points.stream()
                .filter(point -> point.area().stream().noneMatch(canStand))
                .forEach(point -> refuse(seat, clause, say("opsheet.cannot-stand", point.name())));
    }

    private void refuse(String seat, Statement statement, Words message) {
        findings.add(Finding.error(seat, form.rule().key(), statement.line(), message));
    }
}
