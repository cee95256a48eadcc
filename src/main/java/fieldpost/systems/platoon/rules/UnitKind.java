package fieldpost.systems.platoon.rules;

import fieldpost.engine.orders.Names;
import fieldpost.engine.view.Contact;
import fieldpost.engine.view.StrengthUnit;
import fieldpost.engine.view.UnitSymbol;
import fieldpost.engine.wording.Fact;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What sort of unit something is. */
public enum UnitKind implements Fact {
    INFANTRY(UnitSymbol.INFANTRY),
    MACHINE_GUN(UnitSymbol.MACHINE_GUN),
    MORTAR(UnitSymbol.MORTAR),
    GUN(UnitSymbol.GUN),
    AT_GUN(UnitSymbol.ANTI_TANK),
    VEHICLE(UnitSymbol.ARMOUR),
    OBSERVER(UnitSymbol.OBSERVER);

    public static final StrengthUnit STRENGTH = StrengthUnit.of("step", "steps", VEHICLE.key, GUN.key, AT_GUN.key);

    private static final int STEPS_A_VEHICLE = 3;

    private static final UnitKind[] ALL = values();
    private static final Map<String, UnitKind> BY_WORD = new HashMap<>();

    static {
        for (UnitKind kind : ALL) {
            BY_WORD.put(kind.key, kind);
            BY_WORD.put(kind.key + "s", kind);
        }
        List.of("tank", "tanks", "armour", "armor").forEach(word -> BY_WORD.put(word, VEHICLE));
    }

    private final UnitSymbol symbol;

    private final String key = Names.of(this);

    UnitKind(UnitSymbol symbol) {
        this.symbol = symbol;
    }

    /** Reads a kind as a commander may write it. */
    public static Optional<UnitKind> named(String word) {
        return Optional.ofNullable(BY_WORD.get(word));
    }

    public static UnitKind of(Contact contact) {
        if (isTrucks(contact)) {
            return VEHICLE;
        }
        for (UnitKind kind : ALL) {
            if (kind.symbol == contact.symbol()) {
                return kind;
            }
        }
        throw new IllegalArgumentException("No kind is drawn as " + contact.symbol());
    }

    /** Vehicles that are seen to be soft and unarmed. */
    public static boolean isTrucks(Contact contact) {
        return contact.symbol() == UnitSymbol.TRUCK;
    }

    public String key() {
        return key;
    }

    public UnitSymbol symbol() {
        return symbol;
    }

    /** As much as can be told from a distance. */
    public UnitKind rough() {
        return switch (this) {
            case INFANTRY, MACHINE_GUN, MORTAR, OBSERVER -> INFANTRY;
            case GUN, AT_GUN -> GUN;
            case VEHICLE -> VEHICLE;
        };
    }

    /** The hexes that a staff expects an enemy of this kind to cover in a turn across country. */
    public int pace() {
        return switch (rough()) {
            case VEHICLE -> 14;
            case GUN -> 3;
            default -> 6;
        };
    }

    public boolean isSupportWeapon() {
        return this == MACHINE_GUN || this == MORTAR || this == GUN || this == AT_GUN;
    }

    /** What so many steps of this kind count for when forces are compared. */
    public int weight(int steps) {
        return this == VEHICLE ? STEPS_A_VEHICLE * steps : steps;
    }
}
