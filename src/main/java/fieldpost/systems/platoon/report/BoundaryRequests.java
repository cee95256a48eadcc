package fieldpost.systems.platoon.report;

import static fieldpost.systems.platoon.rules.PlatoonMessages.say;
import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import fieldpost.engine.map.Area;
import fieldpost.engine.orders.ParsedOrders;
import fieldpost.engine.orders.Statement;
import fieldpost.engine.orders.Submission;
import fieldpost.engine.view.BoundaryRequest;
import fieldpost.engine.view.MapMark;
import fieldpost.engine.wording.Words;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.rules.orders.Clause;
import fieldpost.systems.platoon.rules.orders.Opsheet;
import fieldpost.systems.platoon.staff.Headquarters;
import fieldpost.systems.platoon.staff.Plan;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The passages and fires across a boundary that are asked for, and whether they have the neighbour's half. */
public final class BoundaryRequests {

    /**
     * An opsheet in its latest wording. One that is set aside counts, since the lack of leave may be its fault.
     *
     * @param standing null if it is among this turn's orders
     * @param lastLine where it ends in those orders
     */
    private record Version(
            String formation, Opsheet sheet, @Nullable Plan standing, int lastLine) {}

    private final Headquarters hq;
    private final List<Submission> orders;
    private final Map<List<String>, Version> latest = new LinkedHashMap<>();

    public BoundaryRequests(Headquarters hq, List<Submission> orders, List<ParsedOrders> scripts) {
        this.hq = hq;
        this.orders = orders;
        hq.plans()
                .withAmendments(plan -> plan.status() != Plan.Status.FAILING
                        && !hq.plans().members(plan).isEmpty())
                .forEach(plan -> note(new Version(plan.formation(), plan.sheet(), plan, 0)));
        scripts.stream()
                .filter(script -> hq.side().formationIds().contains(script.seat()))
                .forEach(script -> script.statements().forEach(statement -> note(script.seat(), statement)));
    }

    private void note(String seat, Statement statement) {
        if (statement.order() instanceof Opsheet.Head head) {
            List<Clause> clauses = statement.clauses().stream()
                    .map(clause -> (Clause) clause.order())
                    .toList();
            int last = statement.lastLine();
            note(new Version(seat, new Opsheet(head.name(), head.type(), List.of(), clauses, ""), null, last));
        }
    }

    private void note(Version version) {
        latest.put(List.of(version.formation(), version.sheet().name()), version);
    }

    /** With the wording that is in effect while the latest waits. */
    private List<Opsheet> wordingsOf(Version version) {
        boolean isEntered = !hq.plans()
                .withAmendments(plan -> plan.isPending()
                        && plan.formation().equals(version.formation())
                        && plan.name().equals(version.sheet().name())
                        && plan.sheet().clauses().equals(version.sheet().clauses()))
                .isEmpty();
        return Stream.concat(
                        Stream.of(version.sheet()),
                        hq.plans().named(version.formation(), version.sheet().name()).stream()
                                .filter(plan -> isEntered && plan.isActive())
                                .map(Plan::sheet))
                .toList();
    }

    private Area zoneOf(Version version) {
        return wordingsOf(version).stream().map(Opsheet::zone).reduce(Area.NONE, Area::plus);
    }

    public List<BoundaryRequest> all() {
        Map<List<String>, BoundaryRequest> petitions = new LinkedHashMap<>();
        for (Version asker : latest.values()) {
            wordingsOf(asker).stream()
                    .flatMap(sheet -> sheet.clauses().stream())
                    .flatMap(clause -> petitionIn(asker, clause).stream())
                    .forEach(petition -> petitions.putIfAbsent(List.of(petition.host(), petition.key()), petition));
        }
        return List.copyOf(petitions.values());
    }

    private Optional<BoundaryRequest> petitionIn(Version asker, Clause clause) {
        if (clause instanceof Clause.PassThrough pass && hq.rules().zones().canBePassed()) {
            return passage(asker, pass.formation());
        }
        return clause instanceof Clause.FireInto fire && hq.rules().zones().bindFire()
                ? fire(asker, fire)
                : Optional.empty();
    }

    private Optional<BoundaryRequest> passage(Version asker, String host) {
        Area zone = zoneOf(asker);
        List<Version> hosts = opsheetsOf(host, asker);
        List<Version> inTheWay =
                hosts.stream().filter(each -> zoneOf(each).overlaps(zone)).toList();
        Predicate<Version> agrees =
                each -> wordingsOf(each).stream().allMatch(sheet -> sheet.letsThrough(asker.formation()));
        // Any one of his opsheets opens his sector.
        boolean crossesSector =
                hq.directives().sectors().getOrDefault(host, Area.NONE).overlaps(zone);
        return petition(
                asker,
                zone,
                say(
                        "boundary.asks-passage",
                        hq.side().nameOf(asker.formation()),
                        asker.sheet().name()),
                say("boundary.passage", hq.side().nameOf(host), asker.sheet().name()),
                "let-through " + asker.formation(),
                inTheWay.isEmpty() && crossesSector
                        ? hosts.stream()
                                .sorted(comparing(agrees.negate()::test))
                                .limit(1)
                                .toList()
                        : inTheWay,
                agrees);
    }

    private Optional<BoundaryRequest> fire(Version asker, Clause.FireInto fire) {
        String hexes = hq.theatre().grid().label(fire.area());
        return petition(
                asker,
                fire.area(),
                say(
                        "boundary.asks-fire",
                        hq.side().nameOf(asker.formation()),
                        asker.sheet().name(),
                        hexes),
                say(
                        "boundary.fire",
                        hq.side().nameOf(fire.formation()),
                        asker.sheet().name(),
                        hexes),
                "allow-fire " + asker.formation() + " " + hexes,
                opsheetsOf(fire.formation(), asker).stream()
                        .filter(each -> zoneOf(each).overlaps(fire.area()))
                        .toList(),
                each -> wordingsOf(each).stream()
                        .allMatch(sheet -> sheet.zone().sharedWith(fire.area()).stream()
                                .allMatch(hex -> sheet.allowsFire(asker.formation(), hex))));
    }

    private List<Version> opsheetsOf(String host, Version asker) {
        return latest.values().stream()
                .filter(each -> each.formation().equals(host) && !host.equals(asker.formation()))
                .toList();
    }

    private Optional<BoundaryRequest> petition(
            Version asker,
            Area hexes,
            Words words,
            Words matter,
            String clause,
            List<Version> asked,
            Predicate<Version> agrees) {
        String name = hq.side().nameOf(asker.formation());
        List<Version> unwilling = asked.stream().filter(agrees.negate()).toList();
        Area zones = unwilling.stream().map(this::zoneOf).reduce(Area.NONE, Area::plus);

        return asked.stream()
                .findFirst()
                .map(host -> new BoundaryRequest(
                        clause + " for " + asker.sheet().name(),
                        asker.formation(),
                        host.formation(),
                        words,
                        matter,
                        MapMark.over(
                                MapMark.Kind.COVERED,
                                host.formation(),
                                say("boundary.asked-by", name),
                                hexes.sharedWith(zones)),
                        agreed(host.formation(), clause, unwilling),
                        !unwilling.isEmpty()));
    }

    private String agreed(String host, String clause, List<Version> unwilling) {
        StringBuilder text = new StringBuilder();
        orders.stream()
                .filter(sent -> sent.seat().equals(host))
                .flatMap(sent -> sent.lines().stream())
                .forEach(line -> {
                    text.append(line.text()).append('\n');
                    if (unwilling.stream()
                            .anyMatch(each -> each.standing() == null && each.lastLine() == line.number())) {
                        text.append("  ").append(clause).append('\n');
                    }
                });
        for (Version each : unwilling) {
            if (each.standing() != null) {
                text.append(text.isEmpty() ? "" : "\n").append(amendment(each.standing(), clause));
            }
        }
        return text.toString();
    }

    /** It must name the units that the opsheet has now, or it would be a new one, and call back those that left. */
    private String amendment(Plan plan, String clause) {
        List<Unit> members =
                hq.plans().members(hq.plans().amendments().subjectOf(plan).orElse(plan));
        Set<Unit> named = plan.sheet().all(Clause.Units.class).stream()
                .flatMap(units -> units.who().stream())
                .flatMap(who -> hq.roster().named(who).stream())
                .filter(unit -> !unit.isGone())
                .collect(toSet());
        List<String> lines = new ArrayList<>(plan.sheet().text().lines().toList());
        if (!named.equals(new HashSet<>(members))) {
            lines.removeIf(line -> line.matches("(?i)\\s*units\\b.*"));
            lines.add(1, "  units " + String.join(" ", Unit.ids(members)));
        }
        lines.add(lines.size() - 1, "  " + clause);
        return lines.stream().collect(joining("\n", "", "\n"));
    }
}
