package fieldpost.systems.platoon.commander;

import fieldpost.engine.view.Contact;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.rules.UnitKind;
import fieldpost.systems.platoon.rules.UnitType;
import java.util.Collection;

/** Fighting strength, on a scale on which a step of infantry is 1. */
final class Strength {

    private static final double A_STEP = 0.6;
    private static final double A_POINT_OF_FIRE = 0.5;
    private static final double A_POINT_OF_ARMOUR = 0.5;
    private static final double SHAKEN = 0.7;

    // A contact tells no more than its rough kind, so these stand for the usual gun and tank.
    private static final double A_GUN = 2.5;
    private static final double A_VEHICLE = 4;
    /** It may be empty, or have a platoon aboard. */
    private static final double A_TRUCK = 2.5;

    private Strength() {}

    static double of(Unit unit) {
        UnitType type = unit.type();
        if (type.isTruck()) {
            return 0;
        }
        double whole = A_STEP * type.steps()
                + A_POINT_OF_FIRE * (type.firepower() + type.gun())
                + A_POINT_OF_ARMOUR * type.armour();
        return whole * unit.steps() / type.steps() * (unit.isSteady() ? 1 : SHAKEN);
    }

    static double of(Collection<Unit> units) {
        return units.stream().mapToDouble(Strength::of).sum();
    }

    static double of(Contact contact) {
        return contact.strength()
                * switch (UnitKind.of(contact).rough()) {
                    case VEHICLE -> UnitKind.isTrucks(contact) ? A_TRUCK : A_VEHICLE;
                    case GUN -> A_GUN;
                    default -> 1;
                };
    }
}
