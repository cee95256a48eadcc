package fieldpost.systems.initiative.rules;

import fieldpost.engine.view.Contact;
import fieldpost.engine.view.UnitSymbol;

/** What a company is made of. */
public enum Arm {
    INFANTRY("infantry", InitiativeNumber.INFANTRY, UnitSymbol.INFANTRY),
    HEAVY_WEAPONS("heavy weapons", InitiativeNumber.HEAVY_WEAPONS, UnitSymbol.MACHINE_GUN),
    ANTI_TANK("anti-tank", InitiativeNumber.ANTI_TANK, UnitSymbol.ANTI_TANK),
    TANKS("tanks", InitiativeNumber.TANKS, UnitSymbol.ARMOUR);

    final String words;
    final InitiativeNumber chance;
    final UnitSymbol symbol;

    Arm(String words, InitiativeNumber chance, UnitSymbol symbol) {
        this.words = words;
        this.chance = chance;
        this.symbol = symbol;
    }

    boolean isIn(Contact contact) {
        return contact.kind().contains(words);
    }
}
