package fieldpost.systems.platoon.rules;

import fieldpost.engine.scenario.ScenarioEntry;

/** One row of the terrain table: cover, and the MP to enter. */
public record TerrainRow(Cover cover, int foot, int tracked, int wheeled, int horse) {
    public static final int ROAD_ONLY = -1;

    static TerrainRow read(ScenarioEntry row) {
        row.allowing("cover", "foot", "tracked", "wheeled", "horse");
        return new TerrainRow(
                row.get("cover").choice(Cover.class),
                cost(row.get("foot")),
                cost(row.get("tracked")),
                cost(row.get("wheeled")),
                cost(row.find("horse").orElse(row.get("foot"))));
    }

    private static int cost(ScenarioEntry cost) {
        return cost.text().equalsIgnoreCase("road") ? ROAD_ONLY : cost.number(1, 99);
    }

    public int cost(Mobility mobility) {
        return switch (mobility) {
            case FOOT -> foot;
            case TRACKED -> tracked;
            case WHEELED -> wheeled;
            case HORSE -> horse;
        };
    }
}
