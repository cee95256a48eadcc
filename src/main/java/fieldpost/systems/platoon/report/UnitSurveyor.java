package fieldpost.systems.platoon.report;

import static fieldpost.engine.view.UnitSurvey.Kind.EXPOSURE;
import static fieldpost.engine.view.UnitSurvey.Kind.RANGE;
import static fieldpost.engine.view.UnitSurvey.Kind.REACH;
import static fieldpost.systems.platoon.rules.PlatoonMessages.say;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.orders.Names;
import fieldpost.engine.view.UnitSurvey;
import fieldpost.engine.wording.Words;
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
                say("survey.title", unit, hq.map().label(unit.hex())),
                unit.hex(),
                List.of(reach(), range(), exposure()));
    }

    private UnitSurvey.Extent reach() {
        if (unit.isBroken()) {
            return REACH.over(Area.NONE, say("survey.shaken"));
        }
        if (hq.wire().holds(unit)) {
            return REACH.over(Area.of(unit.hex()), say("survey.removing-wire"));
        }
        Unit mover = unit.vehicle().filter(any -> unit.isCarried()).orElse(unit);
        Area area = MovingStack.of(hq, List.of(mover), false).withinOneMove(mover);
        int farthest = area.stream().mapToInt(unit.hex()::distanceTo).max().orElse(0);
        return REACH.over(area, farthest == 0 ? say("survey.immobile") : say("survey.reach", hexes(farthest)));
    }

    private UnitSurvey.Extent range() {
        int range = unit.type().range();
        if (range == 0) {
            return RANGE.over(Area.NONE, say("survey.unarmed"));
        }
        if (hq.theatre().isWading(unit.hex())) {
            return RANGE.over(Area.NONE, say("survey.wading"));
        }
        Area area = where(hex -> hq.gunnery().obstacle(unit, hex).isEmpty());
        Words words = say("survey.range", hexes(range), unit.canFire(), unit.isBroken(), unit.isHidden());
        return RANGE.over(area, words);
    }

    private UnitSurvey.Extent exposure() {
        RulesInForce.Sighting sighting = hq.rules().sighting();
        int limit = sighting.table().range(unit, hq.theatre().cover(unit.hex()));
        if (unit.isCarried()) {
            return EXPOSURE.over(Area.NONE, say("survey.aboard", unit.vehicle().orElseThrow()));
        }
        if (unit.isHidden()) {
            return EXPOSURE.over(Area.of(unit.hex()), say("survey.hidden"));
        }
        Area area = where(hex -> hex.distanceTo(unit.hex()) <= hq.theatre().spottedWithin(unit, hex)
                && hq.intelligence().sight().isClear(hex, unit.hex()));
        int bonus = hq.rules().modifiers().mostSpotting();
        Words words = limit >= ValuesByCover.ANY
                ? say("survey.exposed")
                : say(
                        "survey.spotted",
                        hexes(Math.max(0, limit)),
                        bonus != 0,
                        Math.max(0, limit + bonus),
                        unit.type().range() > 0);
        return EXPOSURE.over(area, words);
    }

    private Area where(Predicate<Hex> test) {
        return Area.of(hq.map().whole().stream().filter(test).toList());
    }

    private static Words hexes(int count) {
        return Names.count(count, "hex");
    }
}
