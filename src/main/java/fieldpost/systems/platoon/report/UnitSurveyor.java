package fieldpost.systems.platoon.report;

import static fieldpost.systems.platoon.rules.PlatoonMessages.say;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.view.UnitSurvey;
import fieldpost.systems.platoon.rules.RulesInForce;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.rules.ValuesByCover;
import fieldpost.systems.platoon.staff.Headquarters;
import fieldpost.systems.platoon.staff.MovingStack;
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
            return new UnitSurvey.Extent(UnitSurvey.Kind.REACH, Area.NONE, say("survey.shaken"));
        }
        if (hq.wire().holds(unit)) {
            return new UnitSurvey.Extent(UnitSurvey.Kind.REACH, Area.of(unit.hex()), say("survey.removing-wire"));
        }
        Area area = MovingStack.of(hq, List.of(unit), false).withinOneMove(unit);
        int farthest = area.stream().mapToInt(unit.hex()::distanceTo).max().orElse(0);
        return new UnitSurvey.Extent(
                UnitSurvey.Kind.REACH,
                area,
                farthest == 0 ? "Cannot move this turn." : say("survey.reach", hexes(farthest)));
    }

    private UnitSurvey.Extent range() {
        int range = unit.type().range();
        if (range == 0) {
            return new UnitSurvey.Extent(UnitSurvey.Kind.RANGE, Area.NONE, "Does not fire.");
        }
        if (hq.theatre().isWading(unit.hex())) {
            return new UnitSurvey.Extent(UnitSurvey.Kind.RANGE, Area.NONE, say("survey.wading"));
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
            return new UnitSurvey.Extent(UnitSurvey.Kind.EXPOSURE, Area.of(unit.hex()), say("survey.hidden"));
        }
        Area area = where(hex ->
                hex.distanceTo(unit.hex()) <= limit && hq.intelligence().sight().isClear(hex, unit.hex()));
        String byScouts =
                sighting.reconBonus() == 0 ? "" : " (" + Math.max(0, limit + sighting.reconBonus()) + " by recon)";
        return new UnitSurvey.Extent(
                UnitSurvey.Kind.EXPOSURE,
                area,
                limit >= ValuesByCover.ANY
                        ? say("survey.exposed")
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
