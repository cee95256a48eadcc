package fieldpost.systems.platoon.rules;

import fieldpost.engine.Entry;
import fieldpost.fog.Symbol;
import fieldpost.orders.Names;

/**
 * The values of one type of unit.
 *
 * @param gun its value in point fire; 0 if it has none
 * @param mp movement points
 * @param calibre of a gun, in millimetres
 */
public record UnitType(
        String key,
        Kind kind,
        Target target,
        int steps,
        int firepower,
        int gun,
        int range,
        int armour,
        int morale,
        int mp,
        Mobility moves,
        int calibre,
        boolean pioneer) {

    private static final int SMALL_GUN = 37;

    static UnitType read(Entry type) {
        type.allowing(
                "kind",
                "target",
                "steps",
                "firepower",
                "gun",
                "range",
                "armour",
                "morale",
                "mp",
                "moves",
                "calibre",
                "pioneer");
        Kind kind = type.get("kind").choice(Kind.class);
        boolean vehicle = kind == Kind.VEHICLE;
        return new UnitType(
                Names.key(type.name()),
                kind,
                type.choice("target", vehicle ? Target.P : Target.A),
                type.get("steps").number(1, 30),
                type.number("firepower", 0, 99, 0),
                type.number("gun", 0, 20, 0),
                type.number("range", 0, 99, 0),
                type.number("armour", 0, 20, 0),
                type.number("morale", 0, 20, vehicle ? 0 : 4),
                type.get("mp").number(1, 99),
                type.choice("moves", vehicle ? Mobility.TRACKED : Mobility.FOOT),
                type.number("calibre", 0, 999, 0),
                type.flag("pioneer"));
    }

    public boolean isMotorcycle() {
        return kind == Kind.INFANTRY && moves == Mobility.WHEELED;
    }

    public boolean isLightArmour() {
        return target == Target.B && armour == 1;
    }

    public boolean isSpottedAsVehicle() {
        return kind == Kind.VEHICLE || kind == Kind.GUN || (kind == Kind.AT_GUN && calibre > SMALL_GUN);
    }

    public Symbol symbol() {
        if (kind == Kind.INFANTRY) {
            return pioneer ? Symbol.PIONEER : isMotorcycle() ? Symbol.MOTORCYCLE : Symbol.INFANTRY;
        }
        return kind == Kind.VEHICLE && moves == Mobility.WHEELED ? Symbol.ARMOURED_CAR : kind.symbol();
    }
}
