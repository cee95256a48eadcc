package fieldpost.systems.skirmish.rules;

import fieldpost.engine.orders.Names;
import fieldpost.engine.scenario.ScenarioEntry;
import fieldpost.engine.scenario.ScenarioKey;
import fieldpost.engine.view.UnitSymbol;
import fieldpost.systems.common.rules.KeyBook;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A type of section.
 *
 * @param weapon each man’s; of a machine gun’s crew, the one gun
 */
public record SectionType(
        String key, Arm arm, Weapon weapon, @Nullable Weapon sidearm) {
    private static final KeyBook BOOK = new KeyBook("skirmish");
    public static final List<ScenarioKey> KEYS = List.of(
            BOOK.choice("kind", Arm.class).needed(),
            BOOK.of("weapon", ScenarioKey.Kind.ID).needed(),
            BOOK.of("sidearm", ScenarioKey.Kind.ID));

    /** What an enemy can tell of it. */
    public enum Arm {
        INFANTRY,
        CAVALRY,
        MACHINE_GUN;

        public UnitSymbol symbol() {
            return switch (this) {
                case INFANTRY -> UnitSymbol.INFANTRY;
                case CAVALRY -> UnitSymbol.CAVALRY;
                case MACHINE_GUN -> UnitSymbol.MACHINE_GUN;
            };
        }
    }

    public static SectionType read(ScenarioEntry type, ScenarioEntry tables) {
        type.allowing(ScenarioKey.names(KEYS));
        return new SectionType(
                Names.key(type.name()),
                type.get("kind").choice(Arm.class),
                weaponOf(type.get("weapon"), tables),
                type.find("sidearm", name -> weaponOf(name, tables)).orElse(null));
    }

    private static Weapon weaponOf(ScenarioEntry name, ScenarioEntry tables) {
        ScenarioEntry weapons = tables.get("weapons");
        return Weapon.read(weapons.find(Names.key(name.text()))
                .orElseThrow(() -> name.fault("there is no weapon \"" + name.text() + "\". The weapons are "
                        + Names.list(weapons.members(), ScenarioEntry::name, "and") + ".")));
    }

    public boolean isMounted() {
        return arm == Arm.CAVALRY;
    }

    public boolean servesGun() {
        return arm == Arm.MACHINE_GUN;
    }
}
