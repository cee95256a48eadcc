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
import java.util.stream.Stream;

/**
 * How a {@link StandingOpsheet} is written: its units, route, objective and notes, and a rule system's own clauses.
 *
 * @param rule the one that its faults cite
 * @param terms makes the system's part of an opsheet from what its own clauses say
 */
public record StandingOpsheetSyntax<T>(Rule rule, List<Syntax> clauses, Function<List<Order>, T> terms) {
    private static final SyntaxBook BOOK = new SyntaxBook("common");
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
                BOOK.from("units", Units::new, WHO).used(Syntax.Use.EXPECTED),
                BOOK.from("route", Route::new, WAY).used(Syntax.Use.EXPECTED),
                BOOK.from("objective", Objective::new, GOAL).used(Syntax.Use.EXPECTED)));
        block.addAll(clauses);
        block.add(BOOK.from("note", Note::new, TEXT));
        return new Grammar.Section(
                "Opsheets",
                Grammar.Writer.FORMATION,
                List.of(
                        BOOK.from("opsheet", Head::new, NAME).opening(block),
                        BOOK.from(CANCEL, Cancel::new, NAME).withdrawing("opsheet")));
    }

    /** Those of an opsheet's clauses that are of one sort. */
    public static <C> Stream<C> all(List<Order> clauses, Class<C> sort) {
        return clauses.stream().filter(sort::isInstance).map(sort::cast);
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
