package fieldpost.systems.common.rules;

import fieldpost.engine.orders.Grammar;
import fieldpost.engine.orders.Order;
import fieldpost.engine.orders.Slot;
import fieldpost.engine.orders.Slots;
import fieldpost.engine.orders.Statement;
import fieldpost.engine.orders.Submission;
import fieldpost.engine.orders.Syntax;
import fieldpost.engine.orders.Waypoint;
import fieldpost.engine.rules.Rule;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * How a {@link StandingOpsheet} is written: its units, route, objective and notes, and a rule system's own clauses.
 *
 * @param rule the one that its faults cite
 * @param terms makes the system's part of an opsheet from what its own clauses say
 */
public record OpsheetForm<T>(Rule rule, List<Syntax> clauses, Function<List<Order>, T> terms) {
    public static final String CANCEL = "cancel";

    private static final Slot<String> NAME = Slots.name("Name");
    private static final Slot<List<String>> WHO = Slots.units("Units");
    private static final Slot<List<Waypoint>> WAY = Slots.route("Hexes or places");
    private static final Slot<List<Waypoint>> GOAL = Slots.hexes("Hexes or places");
    private static final Slot<String> TEXT = Slots.text("Text");

    /** The first line of an opsheet, in any system. */
    public interface Heading extends Order {
        String name();
    }

    /** A clause that only the referee can act on, in any system. */
    public interface ForReferee extends Order {
        String text();
    }

    public record Head(String name) implements Heading {}

    public record Note(String text) implements ForReferee {}

    public record Cancel(String name) implements Order {}

    public record Units(List<String> ids) implements Order {}

    public record Route(List<Waypoint> points) implements Order {}

    public record Objective(List<Waypoint> places) implements Order {}

    /** The statements {@code opsheet} and {@code cancel}. */
    public Grammar.Section section() {
        List<Syntax> block = new ArrayList<>(List.of(
                Syntax.from("units", "Units", Units::new, WHO)
                        .used(Syntax.Use.EXPECTED)
                        .explained("Who carries it out."),
                Syntax.from("route", "Route", Route::new, WAY)
                        .used(Syntax.Use.EXPECTED)
                        .explained("Points to pass on the way. Leave it empty, and the staff finds one."),
                Syntax.from("objective", "Objective", Objective::new, GOAL)
                        .used(Syntax.Use.EXPECTED)
                        .explained(
                                "What to take, reach or hold. With no route or objective they stay where they are.")));
        block.addAll(clauses);
        block.add(Syntax.from("note", "Note", Note::new, TEXT).explained("For the referee to rule on."));
        return new Grammar.Section(
                "Opsheets",
                Grammar.Writer.FORMATION,
                List.of(
                        Syntax.from("opsheet", "Opsheet", Head::new, NAME)
                                .explained(
                                        "Standing orders for some of your units. They take effect at once, and stand until replaced.")
                                .opening(block),
                        Syntax.from(CANCEL, "Cancel", Cancel::new, NAME)
                                .withdrawing("opsheet")
                                .explained("Drops an opsheet. Its units stay where they are.")));
    }

    /** A block as it was sent. */
    public static String quote(Statement block, Submission sent) {
        int last = block.lastLine();
        return sent.lines().stream()
                .dropWhile(line -> line.number() != block.line())
                .takeWhile(line -> line.number() >= block.line() && line.number() <= last)
                .map(line -> (line.number() == block.line() ? "" : "  ")
                        + line.text().strip() + "\n")
                .collect(Collectors.joining("", "", "end"));
    }
}
