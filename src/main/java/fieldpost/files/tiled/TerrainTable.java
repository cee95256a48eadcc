package fieldpost.files.tiled;

import static java.util.stream.Collectors.toSet;

import fieldpost.engine.map.GroundKinds;
import fieldpost.engine.map.Terrain;
import fieldpost.engine.orders.Names;
import fieldpost.engine.scenario.ScenarioFault;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a referee says that tiles stand for. It goes before what they say themselves. */
public final class TerrainTable {
    /** The key for hexes that no tile gives a terrain. */
    public static final String EMPTY = "empty";

    /** The meaning of a tile that lets the layer below show. */
    public static final String IGNORE = "ignore";

    private static final Pattern MEANING = Pattern.compile("(.*?)(?: +(-?[0-9]{1,3}))?");

    private final Map<String, Meaning> meanings = new HashMap<>();
    private final List<String> keys;
    private final GroundKinds kinds;

    /** With no terrain, the tile is ignored. */
    public record Meaning(Optional<Terrain> terrain, OptionalInt height) {
        public String word() {
            return terrain.map(Terrain::key).orElse(IGNORE);
        }
    }

    /** From a tile's name, class or {@code terrain} property to a terrain and perhaps a height, as in {@code woods 2}. */
    public TerrainTable(Map<String, String> rows, GroundKinds kinds) {
        this.kinds = kinds;
        this.keys = List.copyOf(rows.keySet());
        rows.forEach((key, text) -> meanings.put(
                Names.key(key),
                read(text)
                        .orElseThrow(() -> new ScenarioFault("\"" + text + "\", for " + key + ", is no terrain. Write "
                                + Names.list(words(), "or") + "."))));
    }

    GroundKinds kinds() {
        return kinds;
    }

    /** All that a tile may stand for. */
    public List<String> words() {
        return Stream.concat(kinds.terrain().stream().map(Terrain::key), Stream.of(IGNORE))
                .toList();
    }

    private Optional<Meaning> read(String text) {
        Matcher parts = MEANING.matcher(text.strip());
        if (text.length() > 100 || !parts.matches()) {
            return Optional.empty();
        }
        String word = parts.group(1);
        Optional<Terrain> terrain = word.length() == 1 ? kinds.ofSign(word.charAt(0)) : kinds.terrain(Names.key(word));
        OptionalInt height =
                parts.group(2) == null ? OptionalInt.empty() : OptionalInt.of(Integer.parseInt(parts.group(2)));
        return terrain.isPresent() || word.equalsIgnoreCase(IGNORE)
                ? Optional.of(new Meaning(terrain, height))
                : Optional.empty();
    }

    /** Nothing if the tile is not mapped. */
    public Optional<Meaning> meaningOf(Tile tile) {
        return keysOf(tile)
                .map(meanings::get)
                .filter(Objects::nonNull)
                .findFirst()
                .or(() -> tile.kinds().stream().findFirst().flatMap(this::read))
                .map(meaning -> meaning.height().isPresent() ? meaning : new Meaning(meaning.terrain(), tile.height()));
    }

    public Optional<Meaning> forEmpty() {
        return Optional.ofNullable(meanings.get(EMPTY))
                .filter(meaning -> meaning.terrain().isPresent());
    }

    /** The keys that fit none of some tiles, and so may be slips. */
    List<String> unusedBy(Collection<Tile> tiles) {
        Set<String> used = Stream.concat(tiles.stream().flatMap(TerrainTable::keysOf), Stream.of(EMPTY))
                .collect(toSet());
        return keys.stream().filter(key -> !used.contains(Names.key(key))).toList();
    }

    private static Stream<String> keysOf(Tile tile) {
        return Stream.concat(Stream.of(tile.name()), tile.kinds().stream()).map(Names::key);
    }
}
