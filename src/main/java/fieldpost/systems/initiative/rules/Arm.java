package fieldpost.systems.initiative.rules;

import fieldpost.fog.Contact;
import fieldpost.fog.Symbol;

/** What a company is made of. */
public enum Arm {
    INFANTRY("infantry", Figure.INFANTRY, Symbol.INFANTRY),
    HEAVY_WEAPONS("heavy weapons", Figure.HEAVY_WEAPONS, Symbol.MACHINE_GUN),
    ANTI_TANK("anti-tank", Figure.ANTI_TANK, Symbol.ANTI_TANK),
    TANKS("tanks", Figure.TANKS, Symbol.ARMOUR);

    final String words;
    final Figure chance;
    final Symbol symbol;

    Arm(String words, Figure chance, Symbol symbol) {
        this.words = words;
        this.chance = chance;
        this.symbol = symbol;
    }

    boolean isIn(Contact contact) {
        return contact.kind().contains(words);
    }
}
