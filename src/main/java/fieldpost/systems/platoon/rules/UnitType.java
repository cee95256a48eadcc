package fieldpost.systems.platoon.rules;

import fieldpost.engine.orders.Names;
import fieldpost.engine.scenario.ScenarioEntry;
import fieldpost.engine.scenario.ScenarioKey;
import fieldpost.engine.view.UnitSymbol;
import fieldpost.systems.common.rules.KeyBook;
import java.util.List;
import java.util.stream.Stream;

/**
 * The values of one type of unit.
 *
 * @param name as the scenario spells it
 * @param gun its value in point fire; 0 if it has none
 * @param mp movement points
 * @param calibre of a gun, in millimetres
 * @param carries the steps of foot that it takes at full strength; 0 if it is no carrier
 */
public record UnitType(
        String key,
        String name,
        UnitKind kind,
        TargetClass target,
        int steps,
        int firepower,
        int gun,
        int range,
        int armour,
        int morale,
        int mp,
        Mobility moves,
        int calibre,
        boolean pioneer,
        int carries,
        SupplementTraits traits) {

    private static final KeyBook BOOK = new KeyBook("platoon");
    public static final List<ScenarioKey> KEYS = Stream.concat(
                    Stream.of(
                            BOOK.choice("kind", UnitKind.class).needed(),
                            BOOK.of("steps", ScenarioKey.Kind.NUMBER).needed(),
                            BOOK.of("mp", ScenarioKey.Kind.NUMBER).needed(),
                            BOOK.of("firepower", ScenarioKey.Kind.NUMBER),
                            BOOK.of("gun", ScenarioKey.Kind.NUMBER),
                            BOOK.of("range", ScenarioKey.Kind.NUMBER),
                            BOOK.of("armour", ScenarioKey.Kind.NUMBER),
                            BOOK.of("morale", ScenarioKey.Kind.NUMBER),
                            BOOK.choice("target", TargetClass.class),
                            BOOK.choice("moves", Mobility.class),
                            BOOK.of("calibre", ScenarioKey.Kind.NUMBER),
                            BOOK.of("pioneer", ScenarioKey.Kind.FLAG),
                            BOOK.of("carries", ScenarioKey.Kind.NUMBER)),
                    SupplementTraits.KEYS.stream())
            .toList();

    private static final int SMALL_GUN = 37;
    private static final int HEAVY_ARMOUR = 4;

    public static UnitType read(ScenarioEntry type) {
        type.allowing(ScenarioKey.names(KEYS));
        UnitKind kind = type.get("kind").choice(UnitKind.class);
        boolean vehicle = kind == UnitKind.VEHICLE;
        int gun = type.number("gun", 0, 20, 0);
        Mobility moves = type.choice("moves", vehicle ? Mobility.TRACKED : Mobility.FOOT);
        int carries = type.number("carries", 0, 30, 0);
        if (carries > 0 && !vehicle) {
            throw type.get("carries").fault("only a vehicle carries; give " + type.name() + " \"kind: vehicle\".");
        }
        return new UnitType(
                Names.key(type.name()),
                type.name(),
                kind,
                type.choice("target", vehicle ? TargetClass.P : TargetClass.A),
                type.get("steps").number(1, 30),
                type.number("firepower", 0, 99, 0),
                gun,
                type.number("range", 0, 99, 0),
                type.number("armour", 0, 20, 0),
                type.number("morale", 0, 20, vehicle ? 0 : 4),
                type.get("mp").number(1, 99),
                moves,
                type.number("calibre", 0, 999, 0),
                type.flag("pioneer"),
                carries,
                SupplementTraits.read(type, kind, moves, gun));
    }

    public boolean isMotorcycle() {
        return kind == UnitKind.INFANTRY && moves == Mobility.WHEELED;
    }

    public boolean canFight() {
        return firepower + gun > 0;
    }

    public boolean isCarrier() {
        return carries > 0;
    }

    /** An unarmed carrier. */
    public boolean isTruck() {
        return isCarrier() && !canFight();
    }

    /** A truck that anybody can see to be no armoured vehicle, and can hurt. */
    public boolean isSoftTruck() {
        return isTruck() && armour == 0 && target != TargetClass.P;
    }

    /** Men on foot, and the guns that they push. */
    public boolean canRide() {
        return moves == Mobility.FOOT && kind != UnitKind.VEHICLE;
    }

    public boolean isCavalry() {
        return kind == UnitKind.INFANTRY && moves == Mobility.HORSE;
    }

    public boolean firesOnTheMove() {
        return kind == UnitKind.VEHICLE || traits.cossacks();
    }

    boolean isLightArmour() {
        return target == TargetClass.B && armour == 1;
    }

    public boolean isHeavyArmour() {
        return armour >= HEAVY_ARMOUR;
    }

    boolean isSpottedAsVehicle() {
        return kind == UnitKind.VEHICLE || kind == UnitKind.GUN || (kind == UnitKind.AT_GUN && calibre > SMALL_GUN);
    }

    public UnitSymbol symbol() {
        if (isCavalry()) {
            return UnitSymbol.CAVALRY;
        } else if (isCarrier()) {
            return isTruck() ? UnitSymbol.TRUCK : UnitSymbol.HALF_TRACK;
        } else if (kind == UnitKind.INFANTRY) {
            return pioneer ? UnitSymbol.PIONEER : isMotorcycle() ? UnitSymbol.MOTORCYCLE : UnitSymbol.INFANTRY;
        }
        return kind == UnitKind.VEHICLE && moves == Mobility.WHEELED ? UnitSymbol.ARMOURED_CAR : kind.symbol();
    }
}
