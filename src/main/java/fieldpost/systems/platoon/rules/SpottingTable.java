package fieldpost.systems.platoon.rules;

import fieldpost.engine.scenario.ScenarioEntry;

/** From how far a unit is spotted. */
public record SpottingTable(
        ByCover infantryMoving,
        ByCover infantryFiring,
        ByCover infantryDugIn,
        ByCover vehicleMoving,
        ByCover vehicleFiring) {
    private static final ByCover ALWAYS = new ByCover(ByCover.ANY, ByCover.ANY, ByCover.ANY, ByCover.ANY);

    static final SpottingTable ALL_IN_SIGHT = new SpottingTable(ALWAYS, ALWAYS, ALWAYS, ALWAYS, ALWAYS);

    static SpottingTable read(ScenarioEntry table) {
        return new SpottingTable(
                ByCover.read(table.get("infantry-moving")),
                ByCover.read(table.get("infantry-firing")),
                ByCover.read(table.get("infantry-dug-in")),
                ByCover.read(table.get("vehicle-moving")),
                ByCover.read(table.get("vehicle-firing")));
    }

    public int range(Unit unit, Cover cover) {
        if (unit.isMovingOnRoad()) {
            return ByCover.ANY;
        }
        boolean large = unit.type().isSpottedAsVehicle();
        ByCover row = switch (unit.mode()) {
            case MOVE -> large ? vehicleMoving : infantryMoving;
            case FIRE -> large ? vehicleFiring : infantryFiring;
            case DUG_IN -> large ? vehicleFiring : infantryDugIn;
        };
        return row.in(cover);
    }
}
