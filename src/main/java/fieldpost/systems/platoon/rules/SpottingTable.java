package fieldpost.systems.platoon.rules;

import fieldpost.engine.scenario.ScenarioEntry;
import fieldpost.engine.scenario.ScenarioFaults;

/** From how far a unit is spotted. */
public record SpottingTable(
        ByCover infantryMoving,
        ByCover infantryFiring,
        ByCover infantryDugIn,
        ByCover vehicleMoving,
        ByCover vehicleFiring) {
    private static final ByCover ALWAYS = new ByCover(ByCover.ANY, ByCover.ANY, ByCover.ANY, ByCover.ANY);

    static final SpottingTable ALL_IN_SIGHT = new SpottingTable(ALWAYS, ALWAYS, ALWAYS, ALWAYS, ALWAYS);

    static SpottingTable read(ScenarioEntry table, ScenarioFaults faults) {
        return new SpottingTable(
                ByCover.read(table.get("infantry-moving"), faults),
                ByCover.read(table.get("infantry-firing"), faults),
                ByCover.read(table.get("infantry-dug-in"), faults),
                ByCover.read(table.get("vehicle-moving"), faults),
                ByCover.read(table.get("vehicle-firing"), faults));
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
