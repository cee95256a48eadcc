package fieldpost.systems.platoon.staff.check;

import fieldpost.orders.Order;
import fieldpost.orders.Statement;
import fieldpost.rulebook.Finding;
import fieldpost.rulebook.Rule;
import fieldpost.systems.platoon.rules.orders.Clause;
import java.util.ArrayList;
import java.util.List;

/** One statement on the staff's desk: whose it is, and what has been found wrong with it. */
final class Paper {
    private final String seat;
    private final Statement statement;
    private final Verdicts verdicts;
    private final List<Finding> findings = new ArrayList<>();
    private final List<String> waived = new ArrayList<>();

    Paper(String seat, Statement statement, Verdicts verdicts) {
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

    void error(Rule rule, String message) {
        error(rule.key(), statement.line(), message);
    }

    void error(Rule rule, Clause clause, String message) {
        error(rule.key(), lineOf(clause), message);
    }

    void error(String rule, int line, String message) {
        if (verdicts.waivers().contains(new Verdicts.Waiver(seat, rule))) {
            waived.add(rule);
            findings.add(new Finding(seat, rule, Finding.Severity.WARNING, line, "Waived by the referee: " + message));
        } else {
            findings.add(new Finding(seat, rule, Finding.Severity.ERROR, line, message));
        }
    }

    /** The rules that it breaks with the referee's leave. */
    List<String> waived() {
        return waived;
    }

    void warn(Rule rule, String message) {
        findings.add(new Finding(seat, rule.key(), Finding.Severity.WARNING, statement.line(), message));
    }

    void warn(Rule rule, Clause clause, String message) {
        findings.add(new Finding(seat, rule.key(), Finding.Severity.WARNING, lineOf(clause), message));
    }

    int lineOf(Clause clause) {
        return statement.clauses().stream()
                .filter(each -> each.order().equals(clause))
                .mapToInt(Statement::line)
                .findFirst()
                .orElse(statement.line());
    }

    boolean isSound() {
        return findings.stream().noneMatch(Finding::isError);
    }

    List<Finding> findings() {
        return findings;
    }
}
