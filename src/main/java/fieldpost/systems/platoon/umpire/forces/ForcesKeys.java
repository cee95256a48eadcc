package fieldpost.systems.platoon.umpire.forces;

import fieldpost.engine.scenario.ScenarioKey;
import fieldpost.engine.scenario.ScenarioKeys;
import fieldpost.systems.common.rules.CommonKeys;
import fieldpost.systems.platoon.rules.CommandStructure;
import fieldpost.systems.platoon.rules.PlatoonNumber;
import fieldpost.systems.platoon.rules.PreparationRating;
import fieldpost.systems.platoon.rules.SideSetup;
import fieldpost.systems.platoon.rules.UnitMode;
import fieldpost.systems.platoon.rules.UnitType;
import java.util.List;

/** What a platoon scenario says of its forces. */
public final class ForcesKeys {
    static final List<ScenarioKey> UNIT = List.of(
            CommonKeys.ID,
            CommonKeys.TYPE,
            CommonKeys.HEX.hinted("Needed, unless its formation has a set-up area"),
            CommonKeys.NAME,
            ScenarioKey.of("company", "Company", ScenarioKey.Kind.ID),
            ScenarioKey.choice("mode", "Mode", UnitMode.class).hinted("Fire, if left out"),
            ScenarioKey.of("steps", "Steps", ScenarioKey.Kind.NUMBER).hinted("Full strength, if left out"),
            CommonKeys.HIDDEN.hinted("Only in a village"),
            ScenarioKey.of("recon", "Recon", ScenarioKey.Kind.FLAG),
            CommonKeys.ARRIVES,
            ScenarioKey.choice("hq", "HQ", CommandStructure.Level.class)
                    .hinted("The HQ of its formation, or of the side"));

    static final List<ScenarioKey> BATTERY = List.of(
            ScenarioKey.of("id", "Id", ScenarioKey.Kind.ID).needed(),
            ScenarioKey.of("battalion", "Battalion", ScenarioKey.Kind.ID).hinted("Its artillery battalion"),
            ScenarioKey.of("calibre", "Calibre", ScenarioKey.Kind.NUMBER).hinted("In millimetres; 105 if left out"),
            ScenarioKey.of("observer", "Observer", ScenarioKey.Kind.UNIT).hinted("The id of its observer unit"),
            ScenarioKey.of("he", "HE", ScenarioKey.Kind.NUMBER).hinted("Missions of high explosive"),
            ScenarioKey.of("smoke", "Smoke", ScenarioKey.Kind.NUMBER).hinted("Missions of smoke"),
            ScenarioKey.of("guns", "Guns", ScenarioKey.Kind.NUMBER)
                    .hinted("How many; a single gun fires no planned barrage"),
            ScenarioKey.of("mortars", "Mortars", ScenarioKey.Kind.FLAG).hinted("Mortars fire no planned barrage"));

    public static final ScenarioKeys ALL = new ScenarioKeys(
            CommonKeys.typesAndTables(UnitType.KEYS, PlatoonNumber.keys()),
            List.of(
                    CommonKeys.BASE.hinted("The hex toward which it retreats. The enemy knows it."),
                    ScenarioKey.choice("observers", "Observers may call", SideSetup.Doctrine.class),
                    ScenarioKey.choice("preparation", "Staff", PreparationRating.class),
                    ScenarioKey.choice("nation", "Nation", CommandStructure.Nation.class)
                            .hinted("For order cards; other, if left out"),
                    ScenarioKey.of("paratroops", "Paratroops", ScenarioKey.Kind.FLAG)
                            .hinted("Dropped behind the lines: order rolls are one worse"),
                    ScenarioKey.of("civilians", "Civilians", ScenarioKey.Kind.FLAG)
                            .hinted("Order rolls are one worse"),
                    ScenarioKey.of("beachhead", "Beachhead", ScenarioKey.Kind.FLAG)
                            .hinted("Order rolls are one worse"),
                    ScenarioKey.of("jungle", "Jungle", ScenarioKey.Kind.FLAG).hinted("Order rolls are one worse"),
                    ScenarioKey.of("batteries", "Batteries", ScenarioKey.Kind.LIST)
                            .eachWith(BATTERY),
                    ScenarioKey.of("sorties", "Sorties", ScenarioKey.Kind.BY_TURN)
                            .hinted("For each turn, or from which turns on, as {1: 2, 6: 0}")),
            List.of(
                    ScenarioKey.of("deploy", "Set-up area", ScenarioKey.Kind.AREA)
                            .hinted("Hexes, rectangles or places in which its commander deploys"),
                    ScenarioKey.of("companies", "Company names", ScenarioKey.Kind.COMPANY_NAMES)
                            .hinted("By id, as {a: 1st Company}"),
                    ScenarioKey.of("variants", "Variants", ScenarioKey.Kind.FREE)
                            .hinted("Other set-ups, of which the seed picks one, as [{name: West, hexes: {a: 0304}}]")),
            UNIT,
            List.of());

    private ForcesKeys() {}
}
