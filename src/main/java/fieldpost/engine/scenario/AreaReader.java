package fieldpost.engine.scenario;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.HexMap;
import fieldpost.engine.orders.Grammar;
import fieldpost.engine.orders.Order;
import fieldpost.engine.orders.ParsedOrders;
import fieldpost.engine.orders.Slot;
import fieldpost.engine.orders.Slots;
import fieldpost.engine.orders.Submission;
import fieldpost.engine.orders.Syntax;
import fieldpost.engine.orders.Vocabulary;
import fieldpost.engine.wording.Words;
import java.util.List;
import java.util.stream.Collectors;

/** Reads a {@link ScenarioKey.Kind#AREA}. It is written as an area is in orders, or as a list of such words. */
public final class AreaReader {
    private static final Slot<Area> AREA = Slots.area("Area");
    private static final Grammar WORDS = new Grammar(List.of(new Grammar.Section(
            "",
            Grammar.Writer.REFEREE,
            List.of(Syntax.of("area", Words.NONE, values -> new Written(values.of(AREA)), AREA)))));

    private record Written(Area area) implements Order {}

    private AreaReader() {}

    /** A fault calls the area by {@code what}. */
    public static Area read(ScenarioEntry entry, String what, HexMap map) {
        String text = entry.parts("\\R").stream()
                .map(ScenarioEntry::text)
                .collect(Collectors.joining(" "))
                .replaceAll("\\R", " ");
        ParsedOrders script = WORDS.read(Submission.of("", 0, "area " + text), new Vocabulary(map, List.of()));
        if (!script.findings().isEmpty()) {
            throw entry.fault(
                    what + " cannot be read. " + script.findings().get(0).message());
        }
        return ((Written) script.sound().get(0).order()).area();
    }
}
