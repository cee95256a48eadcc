package fieldpost.render.map;

import static java.nio.charset.StandardCharsets.UTF_8;

import fieldpost.engine.map.Grid;
import fieldpost.engine.map.Hex;
import fieldpost.engine.map.HexMap;
import fieldpost.engine.map.Hexside;
import fieldpost.engine.map.HexsideKind;
import fieldpost.engine.map.Terrain;
import fieldpost.render.map.drawing.Box;
import fieldpost.render.map.drawing.Point;
import fieldpost.render.map.drawing.Svg;
import fieldpost.render.map.ground.HexsideLines;
import fieldpost.render.map.ground.Houses;
import fieldpost.render.map.ground.LandCover;
import fieldpost.render.map.ground.Relief;
import fieldpost.render.map.ground.Roads;
import java.util.Base64;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** A sample of a kind of ground, as the sheet draws it. The picture is a {@code data:} address. */
public record MapKey(String name, String picture) {
    private static final Grid PATCH = new Grid(3, 2);

    /** The kinds of terrain and hexside that a map has. */
    public static List<MapKey> of(HexMap map) {
        return Stream.concat(
                        map.whole().stream()
                                .map(map::terrain)
                                .distinct()
                                .sorted(Comparator.comparingInt(Terrain::number))
                                .map(MapKey::of),
                        map.hexsides().kinds().stream().map(MapKey::of))
                .toList();
    }

    public static MapKey of(Terrain kind) {
        var patch = new HexMap(new Grid(1, 1), List.of(kind), List.of(0), List.of(), List.of());
        Box box = Box.around(Point.of(patch.grid(), new Hex(1, 1)), Point.HEX, Point.HEX);
        Svg svg = new Svg();
        new Relief(patch).tint(svg, box);
        new LandCover(patch).wash(svg);
        new LandCover(patch).plant(svg);
        new Houses(patch, new Roads(patch)).draw(svg);
        return of(kind.key(), svg, box);
    }

    public static MapKey of(HexsideKind kind) {
        Hex above = new Hex(2, 1);
        List<Hexside> sides = Stream.of(new Hex(1, 2), new Hex(2, 2), new Hex(3, 2))
                .map(below -> new Hexside(above, below))
                .toList();
        Box box = Box.around(Point.of(PATCH, above).plus(0, 0.47 * Point.HEX), Point.HEX, Point.HEX);
        Svg svg = new Svg();
        new Relief(HexMap.blank()).tint(svg, box);
        new HexsideLines(PATCH, kind, sides).draw(svg, side -> false, hex -> 0);
        return of(kind.key(), svg, box);
    }

    private static MapKey of(String name, Svg svg, Box box) {
        return new MapKey(
                name,
                "data:image/svg+xml;base64,"
                        + Base64.getEncoder().encodeToString(svg.document(box).getBytes(UTF_8)));
    }
}
