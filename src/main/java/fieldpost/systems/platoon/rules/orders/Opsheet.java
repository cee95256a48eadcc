package fieldpost.systems.platoon.rules.orders;

import fieldpost.engine.items.Items;
import fieldpost.engine.map.Area;
import fieldpost.engine.map.Grid;
import fieldpost.engine.map.Hex;
import fieldpost.engine.orders.Names;
import fieldpost.engine.orders.Waypoint;
import fieldpost.engine.wording.Words;
import fieldpost.systems.common.rules.StandingOpsheetSyntax;
import fieldpost.systems.platoon.rules.OpsheetType;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A commander's plan for some of his units.
 *
 * @param units the ids of all units that its {@code units} lines stood for when it was sent
 * @param text as it was sent
 */
public record Opsheet(String name, OpsheetType type, List<String> units, List<Clause> clauses, String text) {
    private static final Pattern AGREEMENT =
            Pattern.compile("[^\\w#]*(let\\W+through|allow\\W+fire|fire\\W+into)\\b", Pattern.CASE_INSENSITIVE);

    private static final Pattern GROUND = Pattern.compile(
            "[^\\w#]*(zone|route|alternate|task|reserve|preliminary|failure|on\\W+contact)\\b",
            Pattern.CASE_INSENSITIVE);
    private static final Pattern PASSAGE_OR_CONDITION =
            Pattern.compile("[^\\w#]*(pass\\W+through|if)\\b", Pattern.CASE_INSENSITIVE);

    /** The line that opens an opsheet. */
    public record Head(String name, OpsheetType type) implements StandingOpsheetSyntax.Heading {}

    public <C extends Clause> List<C> all(Class<C> kind) {
        List<C> found = List.of();
        for (int i = 0; i < clauses.size(); i++) {
            if (kind.isInstance(clauses.get(i))) {
                found = Items.with(found, kind.cast(clauses.get(i)));
            }
        }
        return found;
    }

    /** Where a clause can have only one value, the last one written counts. */
    private <C extends Clause> Optional<C> last(Class<C> kind) {
        List<C> all = all(kind);
        return all.isEmpty() ? Optional.empty() : Optional.of(all.get(all.size() - 1));
    }

    private <C extends Clause> List<Waypoint> joined(Class<C> kind, Function<C, List<Waypoint>> waypoints) {
        List<Waypoint> joined = List.of();
        for (C clause : all(kind)) {
            joined = Items.join(joined, waypoints.apply(clause));
        }
        return joined;
    }

    public Area zone() {
        return all(Clause.Zone.class).stream()
                .map(Clause.Zone::area)
                .reduce(Area::plus)
                .orElse(Area.NONE);
    }

    public List<Waypoint> route() {
        return joined(Clause.Route.class, Clause.Route::waypoints);
    }

    public List<Waypoint> alternate() {
        return joined(Clause.Alternate.class, Clause.Alternate::waypoints);
    }

    public List<Waypoint> objective() {
        return joined(Clause.Objective.class, Clause.Objective::waypoints);
    }

    public Area objectiveArea() {
        return Waypoint.union(objective());
    }

    public List<Waypoint> wayBack() {
        return joined(Clause.Failure.class, Clause.Failure::waypoints);
    }

    /** The standby opsheet that follows a failure. */
    public Optional<String> fallback() {
        return all(Clause.Failure.class).stream()
                .map(Clause.Failure::then)
                .filter(name -> !name.isEmpty())
                .reduce((earlier, later) -> later);
    }

    public Optional<Hex> assembly() {
        return last(Clause.Preliminary.class).map(Clause.Preliminary::hex);
    }

    public FirePolicy policy() {
        return last(Clause.Policy.class).map(Clause.Policy::policy).orElse(FirePolicy.FREE);
    }

    public boolean isStandby() {
        return Items.any(clauses, clause -> clause instanceof Clause.Standby);
    }

    public boolean isCautious() {
        return Items.any(clauses, clause -> clause instanceof Clause.Cautious);
    }

    public boolean failsOnContact() {
        return last(Clause.OnContact.class)
                .filter(clause -> clause.then() == Clause.OnContact.Then.FAIL)
                .isPresent();
    }

    public boolean passesThrough(String formation) {
        return clauses.contains(new Clause.PassThrough(formation));
    }

    public boolean letsThrough(String formation) {
        return Items.any(
                clauses,
                clause -> clause instanceof Clause.LetThrough let
                        && let.formation().equals(formation));
    }

    public boolean firesInto(String formation, Hex hex) {
        return Items.any(
                all(Clause.FireInto.class),
                leave -> leave.formation().equals(formation) && leave.area().contains(hex));
    }

    public boolean allowsFire(String formation, Hex hex) {
        return Items.any(
                all(Clause.AllowFire.class),
                leave -> leave.formation().equals(formation) && leave.area().contains(hex));
    }

    public List<Clause> agreements() {
        return clauses.stream().filter(Clause::isAgreement).distinct().toList();
    }

    /** The same with other agreements, which its text then shows. */
    public Opsheet agreeing(List<Clause> agreements, Grid grid) {
        List<String> lines = new ArrayList<>(text.lines()
                .filter(line -> !AGREEMENT.matcher(line).lookingAt())
                .toList());
        lines.addAll(
                lines.size() - 1,
                agreements.stream().map(clause -> "  " + lineOf(clause, grid)).toList());
        return new Opsheet(
                name,
                type,
                units,
                Stream.concat(clauses.stream().filter(clause -> !Clause.isAgreement(clause)), agreements.stream())
                        .toList(),
                String.join("\n", lines) + "\n");
    }

    /** The same on the ground of another wording, and with other passages and conditions. Its text shows all that. */
    public Opsheet onTheGroundOf(Opsheet other, List<Clause.PassThrough> passages, List<Clause.Trigger> triggers) {
        List<Clause> mixed = new ArrayList<>(clauses);
        mixed.removeIf(clause ->
                Clause.isGround(clause) || clause instanceof Clause.PassThrough || clause instanceof Clause.Trigger);
        other.clauses.stream().filter(Clause::isGround).forEach(mixed::add);
        mixed.addAll(passages);
        mixed.addAll(triggers);

        List<String> lines = new ArrayList<>(text.lines().toList());
        String end = lines.remove(lines.size() - 1);
        lines.removeIf(line -> GROUND.matcher(line).lookingAt()
                || PASSAGE_OR_CONDITION.matcher(line).lookingAt());
        other.text.lines().filter(line -> GROUND.matcher(line).lookingAt()).forEach(lines::add);
        passages.forEach(passage -> lines.add("  pass-through " + passage.formation()));
        triggers.forEach(trigger -> lines.add("  " + trigger.text()));
        lines.add(end);
        return new Opsheet(name, type, units, List.copyOf(mixed), String.join("\n", lines) + "\n");
    }

    private static String lineOf(Clause agreement, Grid grid) {
        if (agreement instanceof Clause.AllowFire allow) {
            return "allow-fire " + allow.formation() + " " + grid.label(allow.area());
        } else if (agreement instanceof Clause.FireInto fire) {
            return "fire-into " + fire.formation() + " " + grid.label(fire.area());
        }
        return "let-through " + ((Clause.LetThrough) agreement).formation();
    }

    public List<Clause.Trigger> triggers() {
        return all(Clause.Trigger.class);
    }

    /** Its own, and those that its conditions may give. */
    public List<Clause.Task> possibleTasks() {
        return Stream.concat(
                        all(Clause.Task.class).stream(), triggers().stream().flatMap(each -> each.task().stream()))
                .toList();
    }

    public Words objectiveName() {
        return Names.list(objective(), Waypoint::name, "and");
    }

    public Opsheet forUnits(List<String> ids) {
        return new Opsheet(name, type, ids, clauses, text);
    }

    /** The same under another type, which its first line then shows. */
    public Opsheet as(OpsheetType other) {
        String head = "opsheet " + name + " " + Names.of(other) + "\n";
        return new Opsheet(name, other, units, clauses, head + text.substring(text.indexOf('\n') + 1));
    }
}
