package fieldpost.systems.skirmish.rules;

import fieldpost.engine.Entry;
import fieldpost.engine.Key;
import fieldpost.fog.Symbol;
import fieldpost.orders.Names;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A type of section.
 *
 * @param weapon each man’s; of a machine gun’s crew, the one gun
 */
public record Troops(
        String key, Arm arm, Weapon weapon, @Nullable Weapon sidearm) {
    public static final List<Key> KEYS = List.of(
            Key.choice("kind", "Kind", Arm.class).needed(),
            Key.of("weapon", "Weapon", Key.Kind.ID).needed().hinted("One of the table of weapons"),
            Key.of("sidearm", "Sidearm", Key.Kind.ID).hinted("A second weapon, to which a man may change"));

    /** What an enemy can tell of it. */
    public enum Arm {
        INFANTRY,
        CAVALRY,
        MACHINE_GUN;

        public Symbol symbol() {
            return switch (this) {
                case INFANTRY -> Symbol.INFANTRY;
                case CAVALRY -> Symbol.CAVALRY;
                case MACHINE_GUN -> Symbol.MACHINE_GUN;
            };
        }
    }

    public static Troops read(Entry type, Entry tables) {
        type.allowing(Key.names(KEYS));
        return new Troops(
                Names.key(type.name()),
                type.get("kind").choice(Arm.class),
                weaponOf(type.get("weapon"), tables),
                type.find("sidearm").map(name -> weaponOf(name, tables)).orElse(null));
    }

    private static Weapon weaponOf(Entry name, Entry tables) {
        Entry weapons = tables.get("weapons");
        return Weapon.read(weapons.find(Names.key(name.text()))
                .orElseThrow(() -> name.fault("there is no weapon \"" + name.text() + "\". The weapons are "
                        + Names.list(weapons.members().stream().map(Entry::name).toList(), "and") + ".")));
    }

    public boolean isMounted() {
        return arm == Arm.CAVALRY;
    }

    public boolean servesGun() {
        return arm == Arm.MACHINE_GUN;
    }
}
