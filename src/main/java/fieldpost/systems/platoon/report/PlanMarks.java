package fieldpost.systems.platoon.report;

import static fieldpost.systems.platoon.rules.PlatoonMessages.say;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import fieldpost.engine.items.Items;
import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.orders.Names;
import fieldpost.engine.orders.Waypoint;
import fieldpost.engine.view.MapMark;
import fieldpost.engine.wording.Words;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.rules.orders.Clause;
import fieldpost.systems.platoon.rules.orders.Instruction;
import fieldpost.systems.platoon.rules.orders.Opsheet;
import fieldpost.systems.platoon.rules.orders.Request;
import fieldpost.systems.platoon.staff.Headquarters;
import fieldpost.systems.platoon.staff.Plan;
import fieldpost.systems.platoon.staff.SupportRequests;
import fieldpost.systems.platoon.staff.UnitTask;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A side's plans and requests, as a staff would draw them. */
public record PlanMarks(Headquarters hq) {
    public List<MapMark> all() {
        List<MapMark> marks = new ArrayList<>();
        hq.directives()
                .sectors()
                .forEach((formation, area) -> marks.add(
                        MapMark.over(MapMark.Kind.SECTOR, formation, hq.side().nameOf(formation), area)));
        hq.directives().missions().values().stream()
                .flatMap(mission -> mission.marks(hq.side().nameOf(mission.formation())))
                .forEach(marks::add);
        for (Plan plan : hq.plans().all()) {
            List<MapMark> drawn = of(plan);
            drawn.forEach(mark -> marks.add(mark.pendingIf(plan.isPending())));
            hq.plans().amendments().of(plan).stream()
                    .flatMap(amendment -> of(amendment).stream())
                    .filter(mark -> !drawn.contains(mark))
                    .forEach(mark -> marks.add(asAmendment(mark, plan)));
            marks.addAll(new ConditionMarks(hq, plan).marks());
        }
        for (SupportRequests.Asked asked : hq.requests().standing()) {
            Request request = asked.request();
            marks.add(markOf(hq, asked.formation(), Words.verbatim(request.id()), request)
                    .pendingIf(true));
        }
        for (SupportRequests.Watch watch : hq.requests().watches()) {
            Area watched = watch.request().area();
            marks.add(MapMark.over(MapMark.Kind.COVERED, watch.seat(), say("label.interdiction"), watched)
                    .pendingIf(true));
        }
        hq.roster()
                .where(Unit::isPromised)
                .forEach(unit -> marks.add(MapMark.over(
                        MapMark.Kind.ENTRY,
                        unit.formation(),
                        say("label.entry", unit.arrives()),
                        Area.of(unit.hex()))));
        hq.theatre()
                .exits()
                .forEach(exit -> marks.add(
                        MapMark.over(MapMark.Kind.EXIT, "", say("label.exit", exit.sideName()), exit.hexes())));
        hq.roster()
                .where(unit -> unit.isOnMap()
                        && hq.plans().duty(unit).nextInstruction().isPresent())
                .forEach(unit -> instructed(unit).ifPresent(marks::add));
        marks.add(MapMark.over(MapMark.Kind.GAP, "", "", hq.wire().gaps()));
        marks.addAll(new MineReport(hq).marks());
        marks.addAll(new PlannedFireMarks(hq).marks());
        marks.add(MapMark.over(MapMark.Kind.SMOKE, "", "", hq.intelligence().smoke()));
        return marks.stream()
                .filter(mark -> !mark.area().isEmpty() || mark.path().size() > 1)
                .distinct()
                .toList();
    }

    /** It is drawn beside the old wording, so each mark says which it belongs to. */
    private static MapMark asAmendment(MapMark mark, Plan plan) {
        Words name = mark.label().isEmpty() || mark.label().toString().startsWith(plan.name())
                ? Words.verbatim(plan.name())
                : mark.label();
        return new MapMark(
                mark.kind(),
                mark.formation(),
                say("label.amendment", name, Names.of(mark.kind())),
                mark.path(),
                mark.area(),
                true);
    }

    private List<MapMark> of(Plan plan) {
        Opsheet sheet = plan.sheet();
        String formation = plan.formation();
        Area objective = plan.objective();
        List<Unit> members = hq.plans().members(plan);
        if (members.isEmpty()) {
            return List.of();
        }
        Hex now = Area.of(Items.map(members, Unit::hex)).centre();
        boolean failed = plan.status() == Plan.Status.FAILING;
        List<MapMark> marks = new ArrayList<>(List.of(MapMark.along(
                MapMark.Kind.WAY_BACK, formation, "", path(failed ? now : objective.centre(), sheet.wayBack()))));
        if (failed) {
            return marks;
        }
        marks.add(MapMark.over(MapMark.Kind.ZONE, formation, plan.name(), plan.zone()));
        sheet.assembly()
                .filter(hex -> plan.isPending())
                .ifPresent(hex -> marks.add(
                        MapMark.over(MapMark.Kind.ASSEMBLY, formation, Words.term("assembly"), Area.of(hex))));
        sheet.all(Clause.Reserve.class)
                .forEach(reserve -> marks.add(
                        MapMark.over(MapMark.Kind.ASSEMBLY, formation, Words.term("reserve"), Area.of(reserve.hex()))));
        if (!sheet.alternate().isEmpty()) {
            marks.add(MapMark.along(
                    MapMark.Kind.ALTERNATE_ROUTE,
                    formation,
                    "",
                    toObjective(path(setsOut(plan, now, sheet.alternate()), sheet.alternate()), objective)));
        }
        members.stream()
                .collect(groupingBy(unit -> plan.taskOf(unit, false), LinkedHashMap::new, toList()))
                .forEach((task, units) -> marks.addAll(of(plan, task, units)));
        return marks;
    }

    /** The route is drawn from where the units are now. */
    private List<MapMark> of(Plan plan, UnitTask task, List<Unit> units) {
        int passed = plan.isPending()
                ? 0
                : units.stream()
                        .mapToInt(unit -> hq.plans().duty(unit).leg())
                        .max()
                        .orElse(0);
        Hex from = setsOut(plan, Area.of(Items.map(units, Unit::hex)).centre(), task.route());
        List<Hex> path = path(from, task.route().stream().skip(passed).toList());
        if (task.support().isEmpty()) {
            return toObjective(plan, task, from, path);
        }
        List<MapMark> way = task.isSupportOnly()
                ? List.of(MapMark.along(MapMark.Kind.ROUTE, plan.formation(), "", path))
                : toObjective(plan, task, from, path);
        return Stream.concat(
                        Stream.of(MapMark.over(
                                MapMark.Kind.COVERED, plan.formation(), Words.term("support"), task.support())),
                        way.stream())
                .toList();
    }

    private List<MapMark> toObjective(Plan plan, UnitTask task, Hex from, List<Hex> path) {
        boolean needsNoArrow = plan.isWanted()
                ? path.size() == 1 && task.objective().distanceTo(from) <= 2
                : task.route().isEmpty();
        Words label = plan.isWanted() ? Words.verbatim(plan.name()) : say("label.standby", plan.name());
        return List.of(
                MapMark.over(MapMark.Kind.OBJECTIVE, plan.formation(), label, task.objective()),
                MapMark.along(
                        MapMark.Kind.ROUTE,
                        plan.formation(),
                        "",
                        needsNoArrow ? List.of() : toObjective(path, task.objective())));
    }

    /** Nobody knows where a standby will find its units, and an arrow from where they are now would read as an order. */
    private static Hex setsOut(Plan plan, Hex now, List<Waypoint> route) {
        return plan.isWanted() || route.isEmpty() ? now : route.get(0).area().centre();
    }

    private Optional<MapMark> instructed(Unit unit) {
        List<Waypoint> route = hq.plans().duty(unit).instructions().stream()
                .flatMap(instruction ->
                        instruction instanceof Instruction.Move move ? move.route().stream() : Stream.empty())
                .toList();
        return route.isEmpty()
                ? Optional.empty()
                : Optional.of(MapMark.along(MapMark.Kind.TRAIL, unit.formation(), unit.id(), path(unit.hex(), route))
                        .pendingIf(true));
    }

    static List<Hex> path(Hex from, List<Waypoint> waypoints) {
        return Items.distinct(Items.join(List.of(from), Waypoint.centres(waypoints)), hex -> hex);
    }

    static List<Hex> toObjective(List<Hex> path, Area objective) {
        return Items.distinct(Items.join(path, List.of(objective.nearestTo(path.get(path.size() - 1)))), hex -> hex);
    }

    static MapMark markOf(Headquarters hq, String formation, Words label, Request request) {
        if (request.isIllum()) {
            return MapMark.over(
                    MapMark.Kind.LIGHT, formation, label, hq.theatre().litFrom(request.hex()));
        }
        MapMark.Kind kind = request.isAir() ? MapMark.Kind.AIR_STRIKE : MapMark.Kind.SHELLING;
        return MapMark.over(kind, formation, label, Area.of(request.hex()));
    }
}
