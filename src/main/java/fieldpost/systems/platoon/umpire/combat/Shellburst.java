package fieldpost.systems.platoon.umpire.combat;

import fieldpost.engine.items.Items;
import fieldpost.engine.map.Hex;
import fieldpost.engine.rules.Modifier;
import fieldpost.systems.platoon.rules.BaseRule;
import fieldpost.systems.platoon.rules.PlatoonNumber;
import fieldpost.systems.platoon.rules.Shot;
import fieldpost.systems.platoon.rules.Theatre;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.rules.UnitMode;
import fieldpost.systems.platoon.umpire.battlefield.Army;
import java.util.List;

/**
 * Shells or bombs on one hex. They attack each unit in it by itself, so that a crowd loses in proportion.
 *
 * @param type of the events
 * @param actor the battery or request
 */
record Shellburst(Army by, String type, String actor, Hex hex, double firepower) {
    List<Volley> on(Army victim, List<Unit> units) {
        if (units.isEmpty()) {
            Shot shot = Shot.fromAbove(by.field().theatre(), hex, units, units);
            return List.of(Volley.area(by, victim, actor, shot, firepower).as(type));
        }
        List<Unit> spotted = Items.where(units, by.spotting()::hasSpotted);
        // What is seen to happen must not depend on who else is there unseen.
        return Items.map(
                units,
                unit -> volley(victim, unit, spotted.contains(unit) ? spotted : units)
                        .as(type));
    }

    private Volley volley(Army victim, Unit unit, List<Unit> inHex) {
        Theatre theatre = by.field().theatre();
        Shot shot = Shot.fromAbove(theatre, hex, List.of(unit), inHex);
        if (theatre.rules().firing().suffersAreaFire().test(unit.type())) {
            return Volley.area(by, victim, actor, shot, firepower);
        }
        int weight = (int) firepower / theatre.number(PlatoonNumber.FIREPOWER_A_POINT);
        int armour = unit.type().armour();
        Volley volley = new Volley(by, victim, Volley.Table.SHELLS_ON_ARMOUR, type, actor, shot, firepower, List.of())
                .with(new Modifier(
                        BaseRule.ARTILLERY.key(), weight - armour, by.field().words("burst", weight, armour)));
        return unit.mode() == UnitMode.DUG_IN
                ? volley.with(theatre.tables().modifier(PlatoonNumber.POINT_DUG_IN))
                : volley;
    }
}
