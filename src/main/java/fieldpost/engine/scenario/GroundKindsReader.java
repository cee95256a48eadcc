package fieldpost.engine.scenario;

import fieldpost.engine.map.GroundKinds;
import fieldpost.engine.map.HexsideKind;
import fieldpost.engine.map.Terrain;
import fieldpost.engine.orders.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads a scenario's {@code terrain-kinds} and {@code hexside-kinds}, but for the cover and costs, which are a system's. */
public final class GroundKindsReader {
    public static final String TERRAIN = "terrain-kinds";
    public static final String HEXSIDES = "hexside-kinds";
    /** The keys of a kind that a rule system reads. */
    public static final List<String> GOING = List.of("cover", "foot", "tracked", "wheeled", "horse");

    private static final int MOST_TERRAIN = 60;
    private static final int HIGHEST = 99;
    /** These part signs, begin a comment or a quotation, or stand for what is not known. */
    private static final String RESERVED = ",;?#\"";

    private static final Map<String, String> COLOURS = new TreeMap<>(Map.of(
            "black", "#3a3a40",
            "blue", "#7fb4d2",
            "brown", "#9c7448",
            "green", "#6fa35c",
            "grey", "#9a9a96",
            "orange", "#e0a050",
            "purple", "#a583b5",
            "red", "#c8604e",
            "white", "#fffdf2",
            "yellow", "#e6cf62"));

    private GroundKindsReader() {}

    /** The file must lie over the stock kinds. */
    public static GroundKinds read(ScenarioEntry file) {
        List<Terrain> terrain = new ArrayList<>();
        for (ScenarioEntry entry : atMost(MOST_TERRAIN, file.get(TERRAIN))) {
            Terrain kind = terrain(terrain.size(), entry);
            for (Terrain other : terrain) {
                if (other.sign() == kind.sign()) {
                    throw blamed(file.get(TERRAIN), other, entry)
                            .fault(other.key() + " and " + kind.key() + " both have the sign \"" + kind.sign()
                                    + "\". Give one of them another.");
                }
            }
            terrain.add(kind);
        }
        List<HexsideKind> hexsides = new ArrayList<>();
        atMost(HexsideKind.MOST, file.get(HEXSIDES)).forEach(entry -> hexsides.add(hexside(hexsides.size(), entry)));
        return new GroundKinds(List.copyOf(terrain), List.copyOf(hexsides));
    }

    /** Of two kinds with one sign, the later's; unless that is a stock value, which stands on no line. */
    private static ScenarioEntry blamed(ScenarioEntry kinds, Terrain earlier, ScenarioEntry later) {
        return (later.get("sign").line() > 0 ? later : kinds.members().get(earlier.number())).get("sign");
    }

    private static List<ScenarioEntry> atMost(int most, ScenarioEntry kinds) {
        if (kinds.members().size() > most) {
            throw kinds.fault("\"" + kinds.name() + "\" may have " + most + " kinds, with the stock ones.");
        }
        return kinds.members();
    }

    private static Terrain terrain(int number, ScenarioEntry entry) {
        entry.allowing(keys(Stream.concat(
                Stream.of("sign"), Stream.of(Terrain.Trait.values()).map(Names::of))));
        Set<Terrain.Trait> traits = Stream.of(Terrain.Trait.values())
                .filter(trait -> entry.flag(Names.of(trait)))
                .collect(Collectors.toSet());
        String colour = colour(entry);
        return new Terrain(
                number,
                key(entry),
                sign(entry.get("sign")),
                entry.number("stands", 0, HIGHEST, 0),
                colour,
                entry.choice("pattern", colour.isEmpty() ? Terrain.Pattern.HATCHING : Terrain.Pattern.NONE),
                traits);
    }

    private static HexsideKind hexside(int number, ScenarioEntry entry) {
        int stands = entry.allowing(keys(Stream.empty())).number("stands", 0, HIGHEST, 0);
        return new HexsideKind(
                number,
                key(entry),
                stands,
                colour(entry),
                entry.choice("pattern", stands > 0 ? HexsideKind.Pattern.HEDGE : HexsideKind.Pattern.LINE));
    }

    private static List<String> keys(Stream<String> own) {
        return Stream.of(own, Stream.of("stands", "colour", "pattern"), GOING.stream())
                .flatMap(keys -> keys)
                .toList();
    }

    /** The name under which a kind stands, as it is compared. */
    public static String key(ScenarioEntry kind) {
        String key = Names.key(kind.name());
        if (!key.matches("\\p{L}[\\p{L}\\p{N}-]{0,39}")) {
            throw kind.fault("the name of a kind is a letter and up to 39 more letters, digits and hyphens, not \""
                    + kind.name() + "\".");
        }
        return key;
    }

    private static char sign(ScenarioEntry sign) {
        String text = sign.text();
        if (!text.matches("[\\p{L}\\p{N}\\p{Punct}]") || text.length() > 1 || RESERVED.contains(text)) {
            throw sign.fault("a sign is one letter, digit or mark other than " + String.join(" ", RESERVED.split(""))
                    + ", not \"" + text + "\".");
        }
        return Character.toLowerCase(text.charAt(0));
    }

    private static String colour(ScenarioEntry kind) {
        return kind.find("colour", colour -> {
                    String text = colour.text().toLowerCase(Locale.ROOT).replace("gray", "grey");
                    String digits = COLOURS.getOrDefault(text, text).replaceFirst("^#", "");
                    if (!digits.matches("([0-9a-f]{3}){1,2}")) {
                        throw colour.fault("a colour is written as \"#6fa35c\", in quotes, or is "
                                + Names.list(List.copyOf(COLOURS.keySet()), "or") + "; not \"" + colour.text() + "\".");
                    }
                    return "#" + (digits.length() == 3 ? digits.replaceAll("\\w", "$0$0") : digits);
                })
                .orElse("");
    }
}
