package fieldpost.systems.initiative.rules;

import fieldpost.fog.Contact;
import fieldpost.fog.Symbol;

/** What a company is made of. */
public enum Arm {
    INFANTRY("infantry", Measure.INFANTRY, Symbol.INFANTRY),
    HEAVY_WEAPONS("heavy weapons", Measure.HEAVY_WEAPONS, Symbol.MACHINE_GUN),
    ANTI_TANK("anti-tank", Measure.ANTI_TANK, Symbol.ANTI_TANK),
    TANKS("tanks", Measure.TANKS, Symbol.ARMOUR);

    final String words;
    final Measure chance;
    final Symbol symbol;

    Arm(String words, Measure chance, Symbol symbol) {
        this.words = words;
        this.chance = chance;
        this.symbol = symbol;
    }

    boolean isIn(Contact contact) {
        return contact.kind().contains(words);
    }
}
