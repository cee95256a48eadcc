package fieldpost.engine.map;

import fieldpost.files.yaml.StockGround;

/** The stock kinds that tests name. */
public final class StockTerrain {
    public static final Terrain OPEN = named("open");
    public static final Terrain BARE = named("bare");
    public static final Terrain WOODS = named("woods");
    public static final Terrain VILLAGE = named("village");
    public static final Terrain WATER = named("water");

    private StockTerrain() {}

    private static Terrain named(String key) {
        return StockGround.KINDS.terrain(key).orElseThrow();
    }
}
