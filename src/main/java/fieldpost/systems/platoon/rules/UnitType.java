package fieldpost.systems.platoon.rules;

import fieldpost.engine.Entry;
import fieldpost.engine.Key;
import fieldpost.fog.Symbol;
import fieldpost.orders.Names;
import java.util.List;
import java.util.stream.Stream;

/**
 * The values of one type of unit.
 *
 * @param name as the scenario spells it
 * @param gun its value in point fire; 0 if it has none
 * @param mp movement points
 * @param calibre of a gun, in millimetres
 */
public record UnitType(
        String key,
        String name,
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
        boolean pioneer,
        Traits traits) {

    public static final List<Key> KEYS = Stream.concat(
                    Stream.of(
                            Key.choice("kind", "Kind", Kind.class).needed(),
                            Key.of("steps", "Steps", Key.Kind.NUMBER).needed(),
                            Key.of("mp", "MP", Key.Kind.NUMBER).needed().hinted("Movement points"),
                            Key.of("firepower", "Firepower", Key.Kind.NUMBER),
                            Key.of("gun", "Gun", Key.Kind.NUMBER).hinted("Its value in point fire"),
                            Key.of("range", "Range", Key.Kind.NUMBER),
                            Key.of("armour", "Armour", Key.Kind.NUMBER),
                            Key.of("morale", "Morale", Key.Kind.NUMBER).hinted("Lower is steadier"),
                            Key.choice("target", "Target", Target.class)
                                    .hinted("A for area fire, P for point fire, B for both"),
                            Key.choice("moves", "Moves", Mobility.class),
                            Key.of("calibre", "Calibre", Key.Kind.NUMBER),
                            Key.of("pioneer", "Pioneer", Key.Kind.FLAG)),
                    Traits.KEYS.stream())
            .toList();

    private static final int SMALL_GUN = 37;

    public static UnitType read(Entry type) {
        type.allowing(Key.names(KEYS));
        Kind kind = type.get("kind").choice(Kind.class);
        boolean vehicle = kind == Kind.VEHICLE;
        int gun = type.number("gun", 0, 20, 0);
        Mobility moves = type.choice("moves", vehicle ? Mobility.TRACKED : Mobility.FOOT);
        return new UnitType(
                Names.key(type.name()),
                type.name(),
                kind,
                type.choice("target", vehicle ? Target.P : Target.A),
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
                Traits.read(type, kind, moves, gun));
    }

    public boolean isMotorcycle() {
        return kind == Kind.INFANTRY && moves == Mobility.WHEELED;
    }

    public boolean isCavalry() {
        return kind == Kind.INFANTRY && moves == Mobility.HORSE;
    }

    public boolean firesOnTheMove() {
        return kind == Kind.VEHICLE || traits.cossacks();
    }

    boolean isLightArmour() {
        return target == Target.B && armour == 1;
    }

    boolean isSpottedAsVehicle() {
        return kind == Kind.VEHICLE || kind == Kind.GUN || (kind == Kind.AT_GUN && calibre > SMALL_GUN);
    }

    public Symbol symbol() {
        if (isCavalry()) {
            return Symbol.CAVALRY;
        } else if (kind == Kind.INFANTRY) {
            return pioneer ? Symbol.PIONEER : isMotorcycle() ? Symbol.MOTORCYCLE : Symbol.INFANTRY;
        }
        return kind == Kind.VEHICLE && moves == Mobility.WHEELED ? Symbol.ARMOURED_CAR : kind.symbol();
    }
}
