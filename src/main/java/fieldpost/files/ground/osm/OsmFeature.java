package fieldpost.files.ground.osm;

import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** What the tags of a way or a multipolygon make of it on a battlefield. */
public enum OsmFeature {
    WOODS,
    ORCHARD,
    ROUGH,
    BUILT_UP,
    WATER,
    /** Factories and shopping centres. */
    ESTATE,
    RESERVOIR,
    BUILDING,
    MOTORWAY,
    MAIN_ROAD,
    LANE,
    STREET,
    STREAM,
    RIVER,
    /** The sea lies to its right. */
    COAST;

    private static final Set<String> WATER_WORKS = Set.of("reservoir", "basin", "wastewater");

    static Optional<OsmFeature> ofLine(Map<String, String> tags) {
        if (tags.getOrDefault("area", "").equals("yes")) {
            return Optional.empty();
        }
        OsmFeature road = switch (tags.getOrDefault("highway", "").replace("_link", "")) {
            case "motorway" -> MOTORWAY;
            case "trunk", "primary", "secondary" ->
                tags.getOrDefault("motorroad", "").equals("yes") ? MOTORWAY : MAIN_ROAD;
            case "tertiary", "unclassified", "road" -> LANE;
            case "residential", "living_street" -> STREET;
            default -> null;
        };
        OsmFeature water = switch (tags.getOrDefault("waterway", "")) {
            case "river", "canal" -> RIVER;
            case "stream" -> STREAM;
            default -> tags.getOrDefault("natural", "").equals("coastline") ? COAST : null;
        };
        return Optional.ofNullable(road == null ? water : road);
    }

    static Optional<OsmFeature> ofArea(Map<String, String> tags) {
        OsmFeature natural = switch (tags.getOrDefault("natural", "")) {
            case "water" -> WATER_WORKS.contains(tags.getOrDefault("water", "")) ? RESERVOIR : WATER;
            case "wood" -> WOODS;
            case "scrub", "wetland", "bare_rock", "scree" -> ROUGH;
            default -> tags.getOrDefault("waterway", "").equals("riverbank") ? WATER : null;
        };
        OsmFeature use = switch (tags.getOrDefault("landuse", "")) {
            case "forest" -> WOODS;
            case "orchard", "vineyard", "allotments" -> ORCHARD;
            case "quarry" -> ROUGH;
            case "residential", "farmyard" -> BUILT_UP;
            case "industrial", "commercial", "retail" -> ESTATE;
            case "reservoir", "basin" -> RESERVOIR;
            default -> tags.getOrDefault("building", "no").equals("no") ? null : BUILDING;
        };
        return Optional.ofNullable(
                natural == null || use == RESERVOIR || (natural == ROUGH && use != null) ? use : natural);
    }

    public boolean isModern() {
        return this == MOTORWAY || this == ESTATE || this == RESERVOIR;
    }

    public boolean isRoad() {
        return this == MOTORWAY || this == MAIN_ROAD || this == LANE || this == STREET;
    }
}
