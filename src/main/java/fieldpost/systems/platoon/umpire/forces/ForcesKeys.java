package fieldpost.systems.platoon.umpire.forces;

import fieldpost.engine.Key;
import fieldpost.engine.ScenarioKeys;
import fieldpost.systems.platoon.rules.Establishment;
import fieldpost.systems.platoon.rules.Figure;
import fieldpost.systems.platoon.rules.Mode;
import fieldpost.systems.platoon.rules.Preparation;
import fieldpost.systems.platoon.rules.Side;
import fieldpost.systems.platoon.rules.UnitType;
import java.util.List;

/** What a platoon scenario says of its forces. */
public final class ForcesKeys {
    static final List<Key> UNIT = List.of(
            Key.of("id", "Id", Key.Kind.ID).needed().hinted("What orders call it"),
            Key.of("type", "Type", Key.Kind.UNIT_TYPE).needed(),
            Key.of("hex", "Hex", Key.Kind.HEX).hinted("Needed, unless its formation has a set-up area"),
            Key.of("name", "Name", Key.Kind.TEXT),
            Key.of("company", "Company", Key.Kind.ID),
            Key.choice("mode", "Mode", Mode.class).hinted("Fire, if left out"),
            Key.of("steps", "Steps", Key.Kind.NUMBER).hinted("Full strength, if left out"),
            Key.of("hidden", "Hidden", Key.Kind.FLAG).hinted("Only in a village"),
            Key.of("recon", "Recon", Key.Kind.FLAG),
            Key.of("arrives", "Arrives", Key.Kind.NUMBER).hinted("The turn in which a reinforcement enters"),
            Key.choice("hq", "HQ", Establishment.Level.class).hinted("The HQ of its formation, or of the side"));

    static final List<Key> BATTERY = List.of(
            Key.of("id", "Id", Key.Kind.ID).needed(),
            Key.of("battalion", "Battalion", Key.Kind.ID).hinted("Its artillery battalion"),
            Key.of("calibre", "Calibre", Key.Kind.NUMBER).hinted("In millimetres; 105 if left out"),
            Key.of("observer", "Observer", Key.Kind.UNIT).hinted("The id of its observer unit"),
            Key.of("he", "HE", Key.Kind.NUMBER).hinted("Missions of high explosive"),
            Key.of("smoke", "Smoke", Key.Kind.NUMBER).hinted("Missions of smoke"),
            Key.of("guns", "Guns", Key.Kind.NUMBER).hinted("How many; a single gun fires no planned barrage"),
            Key.of("mortars", "Mortars", Key.Kind.FLAG).hinted("Mortars fire no planned barrage"));

    public static final ScenarioKeys ALL = new ScenarioKeys(
            List.of(
                    Key.of("unit-types", "Unit types", Key.Kind.NAMED).eachWith(UnitType.KEYS),
                    Key.of("tables", "Tables", Key.Kind.FREE).eachWith(Figure.keys())),
            List.of(
                    Key.of("base", "Base", Key.Kind.HEX)
                            .hinted("The hex toward which it retreats. The enemy knows it."),
                    Key.choice("observers", "Observers may call", Side.Doctrine.class),
                    Key.choice("preparation", "Staff", Preparation.class),
                    Key.choice("nation", "Nation", Establishment.Nation.class)
                            .hinted("For order cards; other, if left out"),
                    Key.of("paratroops", "Paratroops", Key.Kind.FLAG)
                            .hinted("Dropped behind the lines: order rolls are one worse"),
                    Key.of("civilians", "Civilians", Key.Kind.FLAG).hinted("Order rolls are one worse"),
                    Key.of("beachhead", "Beachhead", Key.Kind.FLAG).hinted("Order rolls are one worse"),
                    Key.of("jungle", "Jungle", Key.Kind.FLAG).hinted("Order rolls are one worse"),
                    Key.of("batteries", "Batteries", Key.Kind.LIST).eachWith(BATTERY),
                    Key.of("sorties", "Sorties", Key.Kind.BY_TURN)
                            .hinted("For each turn, or from which turns on, as {1: 2, 6: 0}")),
            List.of(
                    Key.of("deploy", "Set-up area", Key.Kind.AREA)
                            .hinted("Hexes, rectangles or places in which its commander deploys"),
                    Key.of("companies", "Company names", Key.Kind.COMPANY_NAMES).hinted("By id, as {a: 1st Company}"),
                    Key.of("variants", "Variants", Key.Kind.FREE)
                            .hinted("Other set-ups, of which the seed picks one, as [{name: West, hexes: {a: 0304}}]")),
            UNIT,
            List.of());

    private ForcesKeys() {}
}
