package fieldpost.systems.platoon.staff.check;

import static fieldpost.systems.platoon.rules.PlatoonMessages.say;

import fieldpost.engine.items.Items;
import fieldpost.engine.map.Area;
import fieldpost.engine.orders.Order;
import fieldpost.engine.orders.Statement;
import fieldpost.engine.rules.Finding;
import fieldpost.engine.rules.Rule;
import fieldpost.engine.view.MapMark;
import fieldpost.engine.wording.Words;
import fieldpost.systems.platoon.rules.orders.Clause;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One statement on the staff's desk: whose it is, and what has been found wrong with it. */
final class CheckedStatement {
    private final String seat;
    private final Statement statement;
    private final OrderRulings verdicts;
    private final List<Finding> findings = new ArrayList<>();
    private final List<String> waived = new ArrayList<>();
    private final List<MapMark> marks = new ArrayList<>();

    /** A finding that has just been made. */
    @FunctionalInterface
    interface Noted {
        /** Marks the hexes that it is about, with a few words. */
        void at(Area hexes, Words label);
    }

    CheckedStatement(String seat, Statement statement, OrderRulings verdicts) {
        this.seat = seat;
        this.statement = statement;
        this.verdicts = verdicts;
    }

    String seat() {
        return seat;
    }

    Statement statement() {
        return statement;
    }

    Order order() {
        return statement.order();
    }

    Noted error(Rule rule, Words message) {
        return error(rule.key(), statement.line(), message);
    }

    Noted error(Rule rule, Clause clause, Words message) {
        return error(rule.key(), lineOf(clause), message);
    }

    Noted error(Rule rule, Clause clause, Words message, Finding.@Nullable Remedy remedy) {
        return error(rule.key(), lineOf(clause), message, remedy);
    }

    Noted error(String rule, int line, Words message) {
        return error(rule, line, message, null);
    }

    private Noted error(String rule, int line, Words message, Finding.@Nullable Remedy remedy) {
        if (isWaived(rule)) {
            waived.add(rule);
            return note(
                    new Finding(seat, rule, Finding.Severity.WARNING, line, say("finding.waived", message), remedy));
        } else {
            return note(new Finding(seat, rule, Finding.Severity.ERROR, line, message, remedy));
        }
    }

    /** An error that no waiver mends, since the line could not be carried out. */
    Noted impossible(Rule rule, Words message) {
        Words words = isWaived(rule.key()) ? say("finding.past-waiving", message) : message;
        return note(new Finding(seat, rule.key(), Finding.Severity.ERROR, statement.line(), words, null));
    }

    boolean isWaived(String rule) {
        return verdicts.waivers().contains(new OrderRulings.Waiver(seat, rule));
    }

    /** The rules that it breaks with the referee's leave. */
    List<String> waived() {
        return waived.stream().distinct().toList();
    }

    Noted warn(Rule rule, Words message) {
        return note(Finding.warning(seat, rule.key(), statement.line(), message));
    }

    Noted warn(Rule rule, Clause clause, Words message) {
        return note(Finding.warning(seat, rule.key(), lineOf(clause), message));
    }

    private Noted note(Finding finding) {
        findings.add(finding);
        MapMark.Kind kind = finding.isError() ? MapMark.Kind.ERROR : MapMark.Kind.WARNING;
        return (hexes, label) -> marks.add(MapMark.over(kind, seat, label, hexes));
    }

    int lineOf(Clause clause) {
        return statement.clauses().stream()
                .filter(each -> each.order().equals(clause))
                .mapToInt(Statement::line)
                .findFirst()
                .orElse(statement.line());
    }

    boolean isSound() {
        return Items.none(findings, Finding::isError);
    }

    List<Finding> findings() {
        return findings;
    }

    List<MapMark> marks() {
        return marks;
    }
}
