package fieldpost.systems.platoon.report;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.view.UnitSurvey;
import fieldpost.systems.platoon.rules.ByCover;
import fieldpost.systems.platoon.rules.RulesInForce;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.staff.Headquarters;
import fieldpost.systems.platoon.staff.StackStep;
import java.util.List;
import java.util.function.Predicate;

/** Works out one unit's reach, range and exposure. */
record UnitSurveyor(Headquarters hq, Unit unit) {

    UnitSurvey survey() {
        return new UnitSurvey(
                unit + " at " + hq.map().label(unit.hex()), unit.hex(), List.of(reach(), range(), exposure()));
    }

    private UnitSurvey.Extent reach() {
        if (unit.isBroken()) {
            return new UnitSurvey.Extent(UnitSurvey.Kind.REACH, Area.NONE, "Takes no orders until it recovers.");
        }
        if (hq.wire().holds(unit)) {
            return new UnitSurvey.Extent(UnitSurvey.Kind.REACH, Area.of(unit.hex()), "Spends this turn removing wire.");
        }
        Area area = StackStep.of(hq, List.of(unit), false).withinOneMove(unit);
        int farthest = area.stream().mapToInt(unit.hex()::distanceTo).max().orElse(0);
        return new UnitSurvey.Extent(
                UnitSurvey.Kind.REACH,
                area,
                farthest == 0 ? "Cannot move this turn." : "Moves up to " + hexes(farthest) + " this turn.");
    }

    private UnitSurvey.Extent range() {
        int range = unit.type().range();
        if (range == 0) {
            return new UnitSurvey.Extent(UnitSurvey.Kind.RANGE, Area.NONE, "Does not fire.");
        }
        if (hq.theatre().isWading(unit.hex())) {
            return new UnitSurvey.Extent(UnitSurvey.Kind.RANGE, Area.NONE, "Cannot fire from the river.");
        }
        Area area = where(hex -> hq.gunnery().obstacle(unit, hex).isEmpty());
        String when = unit.canFire()
                ? ""
                : unit.isBroken() ? ", once recovered" : unit.isHidden() ? ", once unhidden" : ", once in fire mode";
        return new UnitSurvey.Extent(UnitSurvey.Kind.RANGE, area, "Fires up to " + hexes(range) + when + ".");
    }

    private UnitSurvey.Extent exposure() {
        RulesInForce.Sighting sighting = hq.rules().sighting();
        int limit = sighting.table().range(unit, hq.theatre().cover(unit.hex()));
        if (unit.isHidden()) {
            return new UnitSurvey.Extent(
                    UnitSurvey.Kind.EXPOSURE, Area.of(unit.hex()), "Hidden: found only in its own hex.");
        }
        Area area = where(hex ->
                hex.distanceTo(unit.hex()) <= limit && hq.intelligence().sight().isClear(hex, unit.hex()));
        String byScouts =
                sighting.reconBonus() == 0 ? "" : " (" + Math.max(0, limit + sighting.reconBonus()) + " by recon)";
        return new UnitSurvey.Extent(
                UnitSurvey.Kind.EXPOSURE,
                area,
                limit >= ByCover.ANY
                        ? "Spotted by anyone in sight."
                        : "Spotted within " + hexes(Math.max(0, limit)) + byScouts
                                + (unit.type().range() > 0 ? ", or if it fires." : "."));
    }

    private Area where(Predicate<Hex> test) {
        return Area.of(hq.map().whole().stream().filter(test).toList());
    }

    private static String hexes(int count) {
        return count + (count == 1 ? " hex" : " hexes");
    }
}
