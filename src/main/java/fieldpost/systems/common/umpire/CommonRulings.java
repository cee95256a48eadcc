package fieldpost.systems.common.umpire;

import fieldpost.engine.Event;
import fieldpost.engine.Ruling;
import fieldpost.engine.map.Hex;
import fieldpost.engine.orders.Grammar;
import fieldpost.engine.orders.Names;
import fieldpost.engine.orders.Order;
import fieldpost.engine.orders.ParsedOrders;
import fieldpost.engine.orders.Slot;
import fieldpost.engine.orders.Slots;
import fieldpost.engine.orders.Statement;
import fieldpost.engine.orders.Syntax;
import fieldpost.engine.orders.Vocabulary;
import fieldpost.engine.orders.VocabularyTerm;
import fieldpost.engine.rules.Finding;
import fieldpost.engine.view.ReturnedOpsheet;
import fieldpost.systems.common.staff.OpsheetIntake;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The rulings that suit any system: place or remove a unit, return an opsheet, add a paragraph to a report, and end the game. */
public final class CommonRulings {
    public record Put(String side, String unit, Hex hex) implements Order {}

    public record Remove(String side, String unit) implements Order {}

    public record Tell(String side, String text) implements Order {}

    private static final Slot<String> SIDE = Slots.side("Side");
    private static final Slot<String> UNIT = Slots.unit("Unit");
    private static final Slot<Hex> AT = Slots.hex("Hex").after("at");
    private static final Slot<String> TEXT = Slots.text("Paragraph");
    private static final Slot<String> FORMATION = Slots.formation("Formation");
    private static final Slot<String> OPSHEET = Slots.word("Opsheet");
    private static final Slot<String> COMMENT = Slots.text("Comment");

    static final Syntax PLACE = Syntax.of(
                    "place",
                    "Place a unit",
                    values -> new Put(values.of(SIDE), values.of(UNIT), values.of(AT)),
                    SIDE,
                    UNIT,
                    AT)
            .explained("Puts it in a hex before the turn is played.");
    static final Syntax REMOVE = Syntax.of(
                    "remove", "Remove a unit", values -> new Remove(values.of(SIDE), values.of(UNIT)), SIDE, UNIT)
            .explained("It leaves the game before the turn is played, and counts as lost.");
    static final Syntax TELL = Syntax.of(
                    "tell", "Add a paragraph", values -> new Tell(values.of(SIDE), values.of(TEXT)), SIDE, TEXT)
            .explained("It stands among the headlines of the side's report.");

    static final Syntax RETURN = Syntax.of(
                    "return",
                    "Return an opsheet",
                    values -> new ReturnedOpsheet(values.of(FORMATION), values.of(OPSHEET), values.of(COMMENT)),
                    FORMATION,
                    OPSHEET,
                    COMMENT)
            .explained("It is set aside with your comment, and the old opsheet stands.");

    private CommonRulings() {}

    /** The opsheets that some rulings send back, for {@link OpsheetIntake#returning}. The vocabulary is one side's. */
    public static List<ReturnedOpsheet> returned(List<Ruling> rulings, Vocabulary side) {
        return rulings.stream()
                .flatMap(ruling -> ruling.read(grammar(), side).sound().stream())
                .map(Statement::order)
                .filter(ReturnedOpsheet.class::isInstance)
                .map(ReturnedOpsheet.class::cast)
                .toList();
    }

    /** With a system's own rulings on units. */
    public static Grammar grammar(Syntax... own) {
        return new Grammar(List.of(
                new Grammar.Section(
                        "Units",
                        Grammar.Writer.REFEREE,
                        Stream.concat(Stream.of(PLACE, REMOVE), Stream.of(own)).toList()),
                new Grammar.Section("Orders", Grammar.Writer.REFEREE, List.of(RETURN)),
                new Grammar.Section("Reports", Grammar.Writer.REFEREE, List.of(TELL)),
                new Grammar.Section("The game", Grammar.Writer.REFEREE, List.of(Ruling.END))));
    }

    /**
     * Reads a ruling, has it carried out, and gives its faults. One that names an unknown side or unit is not passed on,
     * nor is the return of an opsheet.
     *
     * @param sides what each side's orders may name, by the side's id
     * @param carryOut gives the fault of an order that it cannot carry out
     */
    public static List<Finding> apply(
            Ruling ruling, Grammar grammar, Map<String, Vocabulary> sides, Function<Order, Optional<String>> carryOut) {
        List<VocabularyTerm> terms =
                sides.values().stream().flatMap(side -> side.terms().stream()).toList();
        ParsedOrders script = ruling.read(
                grammar, new Vocabulary(sides.values().iterator().next().map(), terms));
        List<Finding> findings = new ArrayList<>(script.findings());
        for (Statement statement : script.sound()) {
            unknownIn(statement, sides)
                    .or(() -> statement.order() instanceof ReturnedOpsheet back
                            ? unknownFormation(back.seat(), terms)
                            : carryOut.apply(statement.order()))
                    .ifPresent(fault -> findings.add(Finding.unreadable(Ruling.SEAT, statement.line(), fault)));
        }
        return findings;
    }

    private static Optional<String> unknownFormation(String id, List<VocabularyTerm> terms) {
        return terms.stream()
                        .anyMatch(term -> term.sort() == VocabularyTerm.Sort.FORMATION
                                && term.id().equals(id))
                ? Optional.empty()
                : Optional.of("There is no formation \"" + id + "\".");
    }

    private static Optional<String> unknownIn(Statement statement, Map<String, Vocabulary> sides) {
        String side = named(statement, Slot.Kind.SIDE).orElse("");
        Vocabulary known = sides.get(side);
        if (known == null) {
            return side.isEmpty()
                    ? Optional.empty()
                    : Optional.of("There is no side \"" + side + "\". Write "
                            + Names.list(sides.keySet().stream().sorted().toList(), "or") + ".");
        }
        List<String> units = known.terms().stream()
                .filter(term -> term.sort() == VocabularyTerm.Sort.UNIT)
                .map(VocabularyTerm::id)
                .toList();
        return named(statement, Slot.Kind.UNIT)
                .filter(unit -> !units.contains(unit))
                .map(unit -> "The side " + side + " has no unit \"" + unit + "\"." + Names.suggestion(unit, units));
    }

    private static Optional<String> named(Statement statement, Slot.Kind kind) {
        return statement.syntax().slots().stream()
                .filter(slot -> slot.kind() == kind)
                .findFirst()
                .flatMap(slot -> statement.values().find(slot).map(Object::toString));
    }

    /** The line that a ruling leaves in the referee's account of the turn. */
    public static Event logged(Ruling ruling, List<Finding> faults) {
        return Event.of(
                Event.RULING,
                "",
                "The referee rules \"" + ruling.text().strip() + "\": " + ruling.reason()
                        + faults.stream()
                                .map(fault -> " It" + Event.IGNORED + fault.message())
                                .collect(Collectors.joining()));
    }
}
