package fieldpost.systems.platoon.report;

import fieldpost.engine.orders.Order;
import fieldpost.engine.orders.ParsedOrders;
import fieldpost.engine.orders.Statement;
import fieldpost.engine.orders.Waypoint;
import fieldpost.engine.rules.Finding;
import fieldpost.engine.view.MapMark;
import fieldpost.systems.platoon.rules.orders.Clause;
import fieldpost.systems.platoon.rules.orders.Opsheet;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Opsheets that are unfinished or faulty, drawn as far as they go: a commander must see a zone to mend it. */
record FaultyOpsheetMarks(ParsedOrders script, List<Finding> findings) {
    List<MapMark> all() {
        List<MapMark> marks = new ArrayList<>();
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

    private Optional<MapMark> mark(String name, Order clause) {
        String seat = script.seat();
        if (clause instanceof Clause.Zone zone) {
            return Optional.of(MapMark.over(MapMark.Kind.ZONE, seat, name, zone.area()));
        } else if (clause instanceof Clause.Objective objective) {
            return Optional.of(MapMark.over(MapMark.Kind.OBJECTIVE, seat, name, Waypoint.union(objective.waypoints())));
        } else if (clause instanceof Clause.Route route) {
            return Optional.of(MapMark.along(MapMark.Kind.ROUTE, seat, "", Waypoint.centres(route.waypoints())));
        } else if (clause instanceof Clause.Failure failure) {
            return Optional.of(MapMark.along(MapMark.Kind.WAY_BACK, seat, "", Waypoint.centres(failure.waypoints())));
        }
        return Optional.empty();
    }
}
