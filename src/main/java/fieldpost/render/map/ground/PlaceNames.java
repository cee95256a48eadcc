package fieldpost.render.map.ground;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.HexMap;
import fieldpost.engine.map.Place;
import fieldpost.engine.map.Terrain;
import fieldpost.render.map.drawing.Box;
import fieldpost.render.map.drawing.LabelPlacer;
import fieldpost.render.map.drawing.Lettering;
import fieldpost.render.map.drawing.Point;
import fieldpost.render.map.drawing.SideColours;
import fieldpost.render.map.drawing.Svg;
import fieldpost.render.map.drawing.Typeface;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Names on the ground: villages upright and black, the rest in italics of their kind's colour. */
record PlaceNames(HexMap map, LabelPlacer clearance) {
    /** A place of this many hexes has room for its name inside it. */
    private static final int ROOMY = 14;

    void write(Svg svg) {
        map.places().stream()
                .flatMap(place -> place.area().stream())
                .filter(hex -> map.terrain(hex).is(Terrain.Trait.BUILT_UP))
                .forEach(hex -> clearance.take(Box.around(map.grid(), Stream.of(hex))));
        map.places().forEach(place -> write(svg, place));
    }

    private void write(Svg svg, Place place) {
        Area area = place.area();
        Terrain terrain = map.terrain(area.centre());
        boolean village = terrain.is(Terrain.Trait.BUILT_UP);
        Lettering name = village && area.size() > 1
                ? Lettering.upright(place.name().toUpperCase(Locale.ROOT), area.size() < 8 ? 16 : 20)
                : new Lettering(place.name(), Typeface.ITALIC, area.size() < ROOMY ? 15 : 20);
        Box box = Box.around(map.grid(), area.stream());
        Point middle = box.centre();
        double beside = (box.width() + name.width()) / 2 + 3;
        double clear = (box.height() + name.size()) / 2 + 1;
        List<Point> spots = new ArrayList<>(List.of(
                middle.plus(0, clear), middle.plus(0, -clear), middle.plus(beside, 0), middle.plus(-beside, 0)));
        if (!village) {
            // Units stand on a small place, so its name goes to the foot of it.
            spots.add(0, area.size() < ROOMY ? middle.plus(0, clear - 10) : Point.of(map.grid(), area.centre()));
        }
        if (village && area.size() > 1) {
            // In a crowd the clear ground may be a hex further off, where only a village's name is not mistaken.
            spots.addAll(List.of(middle.plus(0, clear + Point.HEX), middle.plus(0, -clear - Point.HEX)));
        }
        name.writeOver(svg, clearance.find(name, spots), colour(terrain));
    }

    private static String colour(Terrain terrain) {
        return switch (terrain.pattern()) {
            case HOUSES -> SideColours.BLACK;
            case TREES, ORCHARD, SCRUB -> "#2f5229";
            case WAVES, REEDS -> "#2b6283";
            default -> "#6a451c";
        };
    }
}
