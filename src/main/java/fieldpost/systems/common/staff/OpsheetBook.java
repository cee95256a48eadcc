package fieldpost.systems.common.staff;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.orders.Syntax;
import fieldpost.engine.orders.Waypoint;
import fieldpost.engine.view.MapMark;
import fieldpost.engine.view.OpsheetStatus;
import fieldpost.engine.view.OwnUnit;
import fieldpost.engine.view.RehearsalScene;
import fieldpost.engine.view.ReportHeading;
import fieldpost.engine.wording.Words;
import fieldpost.systems.common.rules.Mission;
import fieldpost.systems.common.rules.MissionOrder;
import fieldpost.systems.common.rules.StandingOpsheet;
import fieldpost.systems.common.rules.StandingOpsheetSyntax;
import fieldpost.systems.common.staff.CommonFacts.InEffect;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * A side's standing opsheets and missions. A unit is on one opsheet at most.
 *
 * @param passed for each unit, how many points of its route lie behind it
 * @param missions by formation
 */
public record OpsheetBook<T>(
        List<StandingOpsheet<T>> sheets, SortedMap<String, Integer> passed, SortedMap<String, Mission> missions) {
    public static <T> OpsheetBook<T> empty() {
        return new OpsheetBook<>(List.of(), new TreeMap<>(), new TreeMap<>());
    }

    public Optional<StandingOpsheet<T>> of(String unit) {
        return sheets.stream().filter(sheet -> sheet.units().contains(unit)).findFirst();
    }

    /**
     * It takes its units from their old opsheets, and replaces its formation's opsheet of the same name. A unit whose
     * route begins as before does not go back to the points that it has passed.
     */
    public OpsheetBook<T> with(StandingOpsheet<T> sheet) {
        OpsheetBook<T> rest = without(sheet.formation(), sheet.name())
                .keeping(unit -> !sheet.units().contains(unit));
        SortedMap<String, Integer> now = new TreeMap<>(rest.passed);
        for (String unit : sheet.units()) {
            of(unit).map(old -> old.route().subList(0, passed.getOrDefault(unit, 0)))
                    .filter(behind -> !behind.isEmpty() && Collections.indexOfSubList(sheet.route(), behind) == 0)
                    .ifPresent(behind -> now.put(unit, behind.size()));
        }
        return new OpsheetBook<>(
                Stream.concat(rest.sheets.stream(), Stream.of(sheet)).toList(), now, missions);
    }

    OpsheetBook<T> with(MissionOrder order) {
        return new OpsheetBook<>(sheets, passed, order.appliedTo(missions));
    }

    public Optional<StandingOpsheet<T>> named(String formation, String name) {
        return sheets.stream()
                .filter(sheet ->
                        sheet.formation().equals(formation) && sheet.name().equals(name))
                .findFirst();
    }

    OpsheetBook<T> without(String formation, String name) {
        return named(formation, name)
                .map(old -> keeping(unit -> !old.units().contains(unit)))
                .orElse(this);
    }

    /** As if a unit had an opsheet of its own, which sends it straight to other ground. */
    public OpsheetBook<T> diverting(String unit, Area goal) {
        StandingOpsheet<T> old = of(unit).orElseThrow();
        var own = new StandingOpsheet<>(
                old.formation(),
                old.name(),
                List.of(unit),
                List.of(),
                List.of(new Waypoint("", goal, false)),
                old.terms(),
                old.since(),
                old.text());
        OpsheetBook<T> rest = keeping(other -> !other.equals(unit));
        return new OpsheetBook<>(
                Stream.concat(rest.sheets.stream(), Stream.of(own)).toList(), rest.passed, missions);
    }

    /** Only a formation with an opsheet has one to cancel. */
    public boolean hasUseFor(String seat, Syntax statement) {
        return !statement.keyword().equals(StandingOpsheetSyntax.CANCEL)
                || sheets.stream().anyMatch(sheet -> sheet.formation().equals(seat));
    }

    /** With only some units. An opsheet that has none left is dropped. */
    public OpsheetBook<T> keeping(Predicate<String> unit) {
        SortedMap<String, Integer> kept = new TreeMap<>(passed);
        kept.keySet().removeIf(unit.negate());
        return new OpsheetBook<>(
                sheets.stream()
                        .map(sheet -> sheet.keeping(unit))
                        .filter(sheet -> !sheet.units().isEmpty())
                        .toList(),
                kept,
                missions);
    }

    /** The points of a unit's route that it has yet to pass. */
    public List<Waypoint> ahead(String unit) {
        return of(unit).map(sheet -> sheet.route()
                        .subList(passed.getOrDefault(unit, 0), sheet.route().size()))
                .orElse(List.of());
    }

    /** Where a unit makes for: the next point of its route, and then its objective. Empty if it has neither. */
    public Area next(String unit) {
        return ahead(unit).stream()
                .findFirst()
                .map(Waypoint::area)
                .or(() -> of(unit).map(StandingOpsheet::goal))
                .orElse(Area.NONE);
    }

    /** After a unit has come to a hex. It passes the next points of its route that lie within so many hexes. */
    public OpsheetBook<T> reaching(String unit, Hex hex, int within) {
        int more = (int) ahead(unit).stream()
                .takeWhile(point -> point.area().distanceTo(hex) <= within)
                .count();
        return passing(unit, more);
    }

    /** After a fight has drawn a unit off its route. It passes the points that it would have to go back for. */
    public OpsheetBook<T> overtaking(String unit, Hex hex) {
        if (ahead(unit).isEmpty()) {
            return this;
        }
        OpsheetBook<T> past = passing(unit, 1);
        Area onward = past.next(unit);
        return !onward.isEmpty()
                        && onward.distanceTo(hex)
                                <= onward.distanceTo(next(unit).centre())
                ? past.overtaking(unit, hex)
                : this;
    }

    private OpsheetBook<T> passing(String unit, int more) {
        if (more == 0) {
            return this;
        }
        SortedMap<String, Integer> now = new TreeMap<>(passed);
        now.merge(unit, more, Integer::sum);
        return new OpsheetBook<>(sheets, now, missions);
    }

    /** The type is a word or two for what an opsheet does, such as "attack". */
    public List<OpsheetStatus> statuses(Function<StandingOpsheet<T>, Words> type) {
        return sheets.stream().map(sheet -> status(sheet, type.apply(sheet))).toList();
    }

    private static OpsheetStatus status(StandingOpsheet<?> sheet, Words type) {
        return new OpsheetStatus(
                sheet.formation(),
                sheet.name(),
                type,
                sheet.units(),
                sheet.goalName(),
                true,
                Words.of(new InEffect(sheet.since())),
                sheet.text());
    }

    /** Each mission and objective, and the way that each of these units has yet to go. */
    public List<MapMark> marks(ReportHeading heading, List<OwnUnit> units) {
        List<MapMark> marks = new ArrayList<>(heading.formations().stream()
                .flatMap(formation -> Stream.ofNullable(missions.get(formation.id()))
                        .flatMap(mission -> mission.marks(formation.name())))
                .toList());
        for (StandingOpsheet<T> sheet : sheets) {
            if (!sheet.objective().isEmpty()) {
                marks.add(MapMark.over(MapMark.Kind.OBJECTIVE, sheet.formation(), sheet.name(), sheet.goal()));
            }
            for (OwnUnit unit : units.stream()
                    .filter(each -> sheet.units().contains(each.id()))
                    .toList()) {
                List<Hex> way = new ArrayList<>(List.of(unit.hex()));
                way.addAll(Waypoint.centres(ahead(unit.id())));
                Hex last = way.get(way.size() - 1);
                if (!sheet.objective().isEmpty() && !sheet.goal().contains(last)) {
                    way.add(sheet.goal().nearestTo(last));
                }
                if (way.size() > 1) {
                    marks.add(MapMark.along(MapMark.Kind.ROUTE, sheet.formation(), sheet.name(), way));
                }
            }
        }
        return marks;
    }

    /** For a rehearsal's scene: how each unit that it began with stands now. */
    public List<RehearsalScene.Stand> stands(List<OwnUnit> atFirst, List<OwnUnit> now) {
        return atFirst.stream().map(first -> stand(first, now)).toList();
    }

    private RehearsalScene.Stand stand(OwnUnit first, List<OwnUnit> now) {
        List<OwnUnit> left =
                now.stream().filter(unit -> unit.id().equals(first.id())).toList();
        List<Hex> hexes = left.stream().map(OwnUnit::hex).toList();
        int steps = left.stream().mapToInt(OwnUnit::steps).sum();
        List<RehearsalScene.Goal> goals = of(first.id())
                .filter(sheet -> !sheet.objective().isEmpty())
                .stream()
                .map(sheet -> new RehearsalScene.Goal(
                        sheet.name(),
                        sheet.goalName().toString(),
                        hexes.stream().anyMatch(sheet.goal()::contains)))
                .toList();
        var company = new RehearsalScene.Company(first.formation(), first.id(), first.name());
        return new RehearsalScene.Stand(company, hexes, steps, Math.max(0, first.steps() - steps), goals);
    }
}
