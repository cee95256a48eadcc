package fieldpost.systems.platoon.umpire.forces;

import fieldpost.engine.orders.Names;
import fieldpost.engine.scenario.ScenarioKey;
import fieldpost.engine.scenario.ScenarioKeys;
import fieldpost.systems.common.rules.CommonKeys;
import fieldpost.systems.common.rules.GroundKeys;
import fieldpost.systems.common.rules.KeyBook;
import fieldpost.systems.platoon.rules.ClubRules;
import fieldpost.systems.platoon.rules.CommandStructure;
import fieldpost.systems.platoon.rules.Cover;
import fieldpost.systems.platoon.rules.Exit;
import fieldpost.systems.platoon.rules.Mobility;
import fieldpost.systems.platoon.rules.PlatoonNumber;
import fieldpost.systems.platoon.rules.PreparationRating;
import fieldpost.systems.platoon.rules.SideSetup;
import fieldpost.systems.platoon.rules.UnitMode;
import fieldpost.systems.platoon.rules.UnitType;
import java.util.List;
import java.util.stream.Stream;

/** What a platoon scenario says of its forces. */
public final class ForcesKeys {
    private static final KeyBook BOOK = new KeyBook("platoon");
    public static final ScenarioKey MINEFIELDS = BOOK.of("minefields", ScenarioKey.Kind.AREA);

    static final List<ScenarioKey> UNIT = List.of(
            CommonKeys.ID,
            CommonKeys.TYPE,
            BOOK.hinted(CommonKeys.HEX),
            CommonKeys.NAME,
            BOOK.of("company", ScenarioKey.Kind.ID),
            BOOK.choice("mode", UnitMode.class),
            BOOK.of("steps.unit", ScenarioKey.Kind.NUMBER),
            BOOK.hinted(CommonKeys.HIDDEN),
            BOOK.of("recon", ScenarioKey.Kind.FLAG),
            CommonKeys.ARRIVES,
            BOOK.choice("hq", CommandStructure.Level.class));

    static final List<ScenarioKey> BATTERY = List.of(
            BOOK.of("id", ScenarioKey.Kind.ID).needed(),
            BOOK.of("battalion", ScenarioKey.Kind.ID),
            BOOK.of("calibre.battery", ScenarioKey.Kind.NUMBER),
            BOOK.of("observer", ScenarioKey.Kind.UNIT),
            BOOK.of("he", ScenarioKey.Kind.NUMBER),
            BOOK.of("smoke", ScenarioKey.Kind.NUMBER),
            BOOK.of("illum", ScenarioKey.Kind.NUMBER),
            BOOK.of("guns", ScenarioKey.Kind.NUMBER),
            BOOK.of("mortars", ScenarioKey.Kind.FLAG));

    private static final ScenarioKey VISIBILITY = BOOK.of("visibility", ScenarioKey.Kind.BY_TURN)
            .eachWith(List.of(BOOK.of("hexes.visibility", ScenarioKey.Kind.TEXT).among(List.of("any"))));

    public static final ScenarioKeys ALL = new ScenarioKeys(
            Stream.concat(
                            CommonKeys.typesAndTables(UnitType.KEYS, PlatoonNumber.keys()).stream(),
                            Stream.of(
                                    GroundKeys.terrain(going("terrain")),
                                    GroundKeys.hexsides(going("hexside")),
                                    VISIBILITY,
                                    ClubRules.KEY))
                    .toList(),
            List.of(
                    BOOK.hinted(CommonKeys.BASE),
                    BOOK.choice("observers", SideSetup.Doctrine.class),
                    BOOK.choice("preparation", PreparationRating.class),
                    BOOK.choice("nation", CommandStructure.Nation.class),
                    BOOK.of("paratroops", ScenarioKey.Kind.FLAG),
                    BOOK.of("civilians", ScenarioKey.Kind.FLAG),
                    BOOK.of("beachhead", ScenarioKey.Kind.FLAG),
                    BOOK.of("jungle", ScenarioKey.Kind.FLAG),
                    MINEFIELDS,
                    BOOK.of("mines", ScenarioKey.Kind.NUMBER),
                    BOOK.of("batteries", ScenarioKey.Kind.LIST).eachWith(BATTERY),
                    BOOK.of("sorties", ScenarioKey.Kind.BY_TURN)),
            List.of(
                    CommonKeys.DEPLOY,
                    BOOK.of("companies", ScenarioKey.Kind.COMPANY_NAMES),
                    BOOK.of("variants", ScenarioKey.Kind.VARIANTS)
                            .eachWith(List.of(
                                    BOOK.of("hexes.variant", ScenarioKey.Kind.HEX),
                                    BOOK.of("arrives.variant", ScenarioKey.Kind.NUMBER)))),
            UNIT,
            List.of(Exit.KEY),
            List.of(BOOK.of("by", ScenarioKey.Kind.NUMBER), BOOK.of("each-turn", ScenarioKey.Kind.NUMBER)));

    private ForcesKeys() {}

    private static List<ScenarioKey> going(String of) {
        return Stream.concat(
                        Stream.of(BOOK.choice("cover." + of, Cover.class)),
                        Stream.of(Mobility.values())
                                .map(mobility -> BOOK.of(Names.of(mobility) + "." + of, ScenarioKey.Kind.TEXT)))
                .toList();
    }
}
