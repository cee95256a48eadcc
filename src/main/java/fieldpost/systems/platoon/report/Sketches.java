package fieldpost.systems.platoon.report;

import fieldpost.fog.Mark;
import fieldpost.orders.Order;
import fieldpost.orders.Script;
import fieldpost.orders.Statement;
import fieldpost.orders.Waypoint;
import fieldpost.rulebook.Finding;
import fieldpost.systems.platoon.rules.orders.Clause;
import fieldpost.systems.platoon.rules.orders.Opsheet;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Opsheets that are unfinished or faulty, drawn as far as they go: a commander must see a zone to mend it. */
record Sketches(Script script, List<Finding> findings) {
    List<Mark> all() {
        List<Mark> marks = new ArrayList<>();
        for (Statement statement : script.statements()) {
            if (statement.order() instanceof Opsheet.Head head && isSetAside(statement)) {
                statement
                        .clauses()
                        .forEach(clause -> mark(head.name(), clause.order()).ifPresent(marks::add));
            }
        }
        return marks.stream().map(mark -> mark.pendingIf(true)).toList();
    }

    private boolean isSetAside(Statement opsheet) {
        int last = opsheet.lastLine();
        return !opsheet.sound()
                || findings.stream()
                        .filter(finding -> finding.isError() && finding.seat().equals(script.seat()))
                        .anyMatch(finding -> finding.line() >= opsheet.line() && finding.line() <= last);
    }

    private Optional<Mark> mark(String name, Order clause) {
        String seat = script.seat();
        if (clause instanceof Clause.Zone zone) {
            return Optional.of(Mark.over(Mark.Kind.ZONE, seat, name, zone.area()));
        } else if (clause instanceof Clause.Objective objective) {
            return Optional.of(Mark.over(Mark.Kind.OBJECTIVE, seat, name, Waypoint.union(objective.waypoints())));
        } else if (clause instanceof Clause.Route route) {
            return Optional.of(Mark.along(Mark.Kind.ROUTE, seat, "", Waypoint.centres(route.waypoints())));
        } else if (clause instanceof Clause.Failure failure) {
            return Optional.of(Mark.along(Mark.Kind.WAY_BACK, seat, "", Waypoint.centres(failure.waypoints())));
        }
        return Optional.empty();
    }
}
