package fieldpost.systems.platoon.report;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import fieldpost.fog.Mark;
import fieldpost.fog.Petition;
import fieldpost.map.Area;
import fieldpost.orders.Script;
import fieldpost.orders.Statement;
import fieldpost.orders.Submission;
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
import org.jspecify.annotations.Nullable;

/** The passages and fires across a boundary that are asked for, and lack the neighbour's half. */
final class Petitions {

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

    Petitions(Headquarters hq, List<Submission> orders, List<Script> scripts) {
        this.hq = hq;
        this.orders = orders;
        hq.plans()
                .where(plan -> plan.status() != Plan.Status.FAILING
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

    List<Petition> all() {
        List<Petition> petitions = new ArrayList<>();
        for (Version asker : latest.values()) {
            for (Clause clause : asker.sheet().clauses()) {
                if (clause instanceof Clause.PassThrough pass
                        && hq.rules().zones().canBePassed()) {
                    passage(asker, pass.formation()).ifPresent(petitions::add);
                } else if (clause instanceof Clause.FireInto fire
                        && hq.rules().zones().bindFire()) {
                    fire(asker, fire).ifPresent(petitions::add);
                }
            }
        }
        return petitions.stream().distinct().toList();
    }

    private Optional<Petition> passage(Version asker, String host) {
        Area zone = asker.sheet().zone();
        List<Version> hosts = opsheetsOf(host, asker);
        List<Version> unwilling = hosts.stream()
                .filter(each ->
                        each.sheet().zone().overlaps(zone) && !each.sheet().letsThrough(asker.formation()))
                .toList();
        // Any one of his opsheets opens his sector.
        boolean needsSector =
                hq.directives().sectors().getOrDefault(host, Area.NONE).overlaps(zone)
                        && hosts.stream().noneMatch(each -> each.sheet().letsThrough(asker.formation()));
        return petition(
                asker,
                zone,
                "pass through your ground",
                " If you agree, your units stand still while theirs pass.",
                "let-through " + asker.formation(),
                unwilling.isEmpty() && needsSector ? hosts.stream().limit(1).toList() : unwilling);
    }

    private Optional<Petition> fire(Version asker, Clause.FireInto fire) {
        List<Version> unwilling = opsheetsOf(fire.formation(), asker).stream()
                .filter(each -> each.sheet().zone().sharedWith(fire.area()).stream()
                        .anyMatch(hex -> !each.sheet().allowsFire(asker.formation(), hex)))
                .toList();
        String hexes = hq.theatre().grid().label(fire.area());
        return petition(
                asker,
                fire.area(),
                "fire into your zone at " + hexes,
                "",
                "allow-fire " + asker.formation() + " " + hexes,
                unwilling);
    }

    private List<Version> opsheetsOf(String host, Version asker) {
        return latest.values().stream()
                .filter(each -> each.formation().equals(host) && !host.equals(asker.formation()))
                .toList();
    }

    private Optional<Petition> petition(
            Version asker, Area hexes, String wish, String price, String clause, List<Version> unwilling) {
        String name = hq.side().nameOf(asker.formation());
        Area zones = unwilling.stream().map(each -> each.sheet().zone()).reduce(Area.NONE, Area::plus);
        String words =
                name + " asks to " + wish + ", for opsheet " + asker.sheet().name() + "." + price;
        return unwilling.stream()
                .findFirst()
                .map(host -> new Petition(
                        clause + " for " + asker.sheet().name(),
                        host.formation(),
                        words,
                        Mark.over(Mark.Kind.COVERED, host.formation(), "asked for by " + name, hexes.sharedWith(zones)),
                        agreed(host.formation(), clause, unwilling)));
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
        List<Unit> members = hq.plans().members(plan);
        Set<Unit> named = plan.sheet().all(Clause.Units.class).stream()
                .flatMap(units -> units.who().stream())
                .flatMap(who -> hq.roster().named(who).stream())
                .filter(unit -> !unit.isLost())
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
