package fieldpost.engine.view;

import static java.util.Comparator.comparingInt;

import fieldpost.engine.items.Items;
import fieldpost.engine.orders.Names;
import fieldpost.engine.wording.Fact;
import fieldpost.engine.wording.Words;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;

/**
 * What a rule system counts a unit's strength in, such as steps or men.
 *
 * @param pieces the kinds of contact that are counted one by one instead, such as vehicles
 */
public record StrengthUnit(String one, String many, List<String> pieces) {
    public static final StrengthUnit STEPS = of("step", "steps");

    private static final String TRUCK = "truck";
    /** Parts the arms of a kind such as "infantry and tanks". */
    private static final Pattern MIXED = Pattern.compile(", | and ");

    private static final int WORTH_OF_A_PIECE = 3;

    private record OfKind(Words strength, List<Words> kind) implements Fact {}

    private record Estimate(boolean isRough, List<Fact> parts) implements Fact {}

    public static StrengthUnit of(String one, String many, String... pieces) {
        return new StrengthUnit(one, many, List.of(pieces));
    }

    /** Such as "1 man" or "12 men". */
    public Words count(long number) {
        return Words.count(number, one, many);
    }

    /** For a heading: "Men". */
    public Words title() {
        return Words.term(many.substring(0, 1).toUpperCase(Locale.ROOT) + many.substring(1));
    }

    /** Such as "about 7 steps of infantry and 2 vehicles". */
    public Words estimate(List<Contact> contacts) {
        Map<String, Integer> byKind = new TreeMap<>();
        contacts.forEach(contact -> byKind.merge(
                contact.symbol() == UnitSymbol.TRUCK ? TRUCK : contact.kind(), contact.strength(), Integer::sum));
        List<Fact> parts = byKind.entrySet().stream()
                .sorted(comparingInt(kind -> -weight(kind.getKey(), kind.getValue())))
                .map(kind -> isPiece(kind.getKey())
                        ? Names.count(kind.getValue(), kind.getKey().replace('-', ' '))
                        : new OfKind(
                                count(kind.getValue()),
                                Items.map(List.of(MIXED.split(kind.getKey(), -1)), Names::term)))
                .toList();
        return Words.of(new Estimate(byKind.values().stream().anyMatch(strength -> strength > 1), parts));
    }

    /** What they count for in a fight. */
    public int weight(List<Contact> contacts) {
        return Items.sum(
                contacts,
                contact -> contact.symbol() == UnitSymbol.TRUCK ? 0 : weight(contact.kind(), contact.strength()));
    }

    /** The same of own units. */
    public int weightOf(List<OwnUnit> units) {
        Set<UnitSymbol> heavy =
                EnumSet.of(UnitSymbol.ARMOUR, UnitSymbol.ARMOURED_CAR, UnitSymbol.GUN, UnitSymbol.ANTI_TANK);
        return units.stream()
                .filter(unit -> unit.symbol() != UnitSymbol.TRUCK)
                .mapToInt(unit ->
                        unit.steps() * (!pieces.isEmpty() && heavy.contains(unit.symbol()) ? WORTH_OF_A_PIECE : 1))
                .sum();
    }

    private int weight(String kind, int strength) {
        return isPiece(kind) ? WORTH_OF_A_PIECE * strength : strength;
    }

    private boolean isPiece(String kind) {
        return kind.equals(TRUCK) || pieces.contains(kind);
    }
}
