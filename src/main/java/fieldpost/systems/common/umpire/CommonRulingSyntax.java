package fieldpost.systems.common.umpire;

import fieldpost.engine.Ruling;
import fieldpost.engine.map.Hex;
import fieldpost.engine.orders.Grammar;
import fieldpost.engine.orders.Order;
import fieldpost.engine.orders.Slot;
import fieldpost.engine.orders.Slots;
import fieldpost.engine.orders.Statement;
import fieldpost.engine.orders.Syntax;
import fieldpost.engine.orders.Vocabulary;
import fieldpost.engine.view.ReturnedOpsheet;
import fieldpost.systems.common.rules.SyntaxBook;
import java.util.List;
import java.util.stream.Stream;

/** The rulings that suit any system: place or remove a unit, return an opsheet, add a paragraph to a report, and end the game. */
public final class CommonRulingSyntax {
    public record Put(String side, String unit, Hex hex) implements Order {}

    public record Remove(String side, String unit) implements Order {}

    public record Tell(String side, String text) implements Order {}

    private static final SyntaxBook BOOK = new SyntaxBook("common");
    public static final Slot<String> SIDE = Slots.side("Side");
    public static final Slot<String> UNIT = Slots.unit("Unit");
    public static final Slot<Hex> AT = Slots.hex("Hex").after("at");
    private static final Slot<String> TEXT = Slots.text("Paragraph");
    public static final Slot<String> FORMATION = Slots.formation("Formation");
    private static final Slot<String> OPSHEET = Slots.word("Opsheet");
    private static final Slot<String> COMMENT = Slots.text("Comment");

    private static final Syntax PLACE = BOOK.from("place", Put::new, SIDE, UNIT, AT);
    private static final Syntax REMOVE = BOOK.from("remove", Remove::new, SIDE, UNIT);
    public static final Syntax TELL = BOOK.from("tell", Tell::new, SIDE, TEXT);

    public static final Syntax RETURN = BOOK.from("return", ReturnedOpsheet::new, FORMATION, OPSHEET, COMMENT);

    private CommonRulingSyntax() {}

    /** The opsheets that some rulings send back, for the intake of orders. The vocabulary is one side's. */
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
}
