package fieldpost.systems.platoon.rules;

import fieldpost.engine.scenario.ScenarioEntry;
import fieldpost.engine.scenario.ScenarioFaults;

/** From how far a unit is spotted. */
public record SpottingTable(
        ValuesByCover infantryMoving,
        ValuesByCover infantryFiring,
        ValuesByCover infantryDugIn,
        ValuesByCover vehicleMoving,
        ValuesByCover vehicleFiring) {
    private static final ValuesByCover ALWAYS =
            new ValuesByCover(ValuesByCover.ANY, ValuesByCover.ANY, ValuesByCover.ANY, ValuesByCover.ANY);

    static final SpottingTable ALL_IN_SIGHT = new SpottingTable(ALWAYS, ALWAYS, ALWAYS, ALWAYS, ALWAYS);

    static SpottingTable read(ScenarioEntry table, ScenarioFaults faults) {
        return new SpottingTable(
                ValuesByCover.read(table.get("infantry-moving"), faults),
                ValuesByCover.read(table.get("infantry-firing"), faults),
                ValuesByCover.read(table.get("infantry-dug-in"), faults),
                ValuesByCover.read(table.get("vehicle-moving"), faults),
                ValuesByCover.read(table.get("vehicle-firing"), faults));
    }

    public int range(Unit unit, Cover cover) {
        if (unit.isMovingOnRoad()) {
            return ValuesByCover.ANY;
        }
        boolean large = unit.type().isSpottedAsVehicle();
        ValuesByCover row = switch (unit.mode()) {
            case MOVE -> large ? vehicleMoving : infantryMoving;
            case FIRE -> large ? vehicleFiring : infantryFiring;
            case DUG_IN -> large ? vehicleFiring : infantryDugIn;
        };
        return row.in(cover);
    }
}
