package fieldpost.engine;

import fieldpost.map.Area;
import fieldpost.map.HexMap;
import fieldpost.orders.Grammar;
import fieldpost.orders.Order;
import fieldpost.orders.Script;
import fieldpost.orders.Slot;
import fieldpost.orders.Slots;
import fieldpost.orders.Submission;
import fieldpost.orders.Syntax;
import fieldpost.orders.Vocabulary;
import java.util.List;
import java.util.stream.Collectors;

/** Reads a {@link Key.Kind#AREA}. It is written as an area is in orders, or as a list of such words. */
public final class AreaReader {
    private static final Slot<Area> AREA = Slots.area("Area");
    private static final Grammar WORDS = new Grammar(List.of(new Grammar.Section(
            "",
            Grammar.Writer.REFEREE,
            List.of(Syntax.of("area", "Area", values -> new Written(values.of(AREA)), AREA)))));

    private record Written(Area area) implements Order {}

    private AreaReader() {}

    /** A fault calls the area by {@code what}. */
    public static Area read(Entry entry, String what, HexMap map) {
        String text = entry.parts("\\R").stream()
                .map(Entry::text)
                .collect(Collectors.joining(" "))
                .replaceAll("\\R", " ");
        Script script = WORDS.read(Submission.of(Ruling.SEAT, 0, "area " + text), new Vocabulary(map, List.of()));
        if (!script.findings().isEmpty()) {
            throw entry.fault(
                    what + " cannot be read. " + script.findings().get(0).message());
        }
        return ((Written) script.sound().get(0).order()).area();
    }
}
