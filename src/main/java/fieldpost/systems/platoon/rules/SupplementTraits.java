package fieldpost.systems.platoon.rules;

import fieldpost.engine.scenario.ScenarioEntry;
import fieldpost.engine.scenario.ScenarioKey;
import fieldpost.systems.common.rules.KeyBook;
import java.util.List;

/**
 * What the supplement's options ask of a unit type.
 *
 * @param commander whether one of its figures is a commander
 * @param cossacks whether it fires from the saddle
 * @param train whether it is an armoured train
 */
public record SupplementTraits(
        Blade blade, boolean commander, boolean elite, boolean cossacks, boolean train, HeavyWeapon heavyWeapon) {

    public enum Blade {
        NONE,
        SWORD,
        LANCE
    }

    /** What lets a unit fire to suppress. */
    public enum HeavyWeapon {
        NONE,
        MACHINE_GUN,
        AUTOCANNON,
        HIGH_EXPLOSIVE
    }

    private static final KeyBook BOOK = new KeyBook("platoon");
    static final List<ScenarioKey> KEYS = List.of(
            BOOK.choice("blade", Blade.class),
            BOOK.of("commander", ScenarioKey.Kind.FLAG),
            BOOK.of("elite", ScenarioKey.Kind.FLAG),
            BOOK.of("cossacks", ScenarioKey.Kind.FLAG),
            BOOK.of("train", ScenarioKey.Kind.FLAG),
            BOOK.choice("heavy-weapon", HeavyWeapon.class));

    static SupplementTraits read(ScenarioEntry type, UnitKind kind, Mobility moves, int gun) {
        boolean vehicle = kind == UnitKind.VEHICLE;
        HeavyWeapon usual = kind == UnitKind.MACHINE_GUN
                ? HeavyWeapon.MACHINE_GUN
                : vehicle && gun > 0 ? HeavyWeapon.HIGH_EXPLOSIVE : HeavyWeapon.NONE;
        SupplementTraits traits = new SupplementTraits(
                type.choice("blade", Blade.NONE),
                type.flag("commander"),
                type.flag("elite"),
                type.flag("cossacks"),
                type.flag("train"),
                type.choice("heavy-weapon", usual));
        if (traits.cossacks && moves != Mobility.HORSE) {
            throw type.get("cossacks").fault("Cossacks ride; give " + type.name() + " \"moves: horse\".");
        } else if (traits.train && !vehicle) {
            throw type.get("train").fault("a train is a vehicle; give " + type.name() + " \"kind: vehicle\".");
        } else if (traits.heavyWeapon == HeavyWeapon.HIGH_EXPLOSIVE && !vehicle) {
            throw type.get("heavy-weapon")
                    .fault("only a vehicle suppresses with high explosive, and " + type.name() + " is none.");
        }
        return traits;
    }
}
