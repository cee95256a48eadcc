package fieldpost.systems.initiative.rules;

import fieldpost.engine.orders.Names;
import fieldpost.engine.view.Contact;
import fieldpost.engine.view.UnitSymbol;
import fieldpost.engine.wording.Fact;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** What a company is made of. */
public enum Arm implements Fact {
    INFANTRY("infantry", InitiativeNumber.INFANTRY, UnitSymbol.INFANTRY),
    HEAVY_WEAPONS("heavy weapons", InitiativeNumber.HEAVY_WEAPONS, UnitSymbol.MACHINE_GUN),
    ANTI_TANK("anti-tank", InitiativeNumber.ANTI_TANK, UnitSymbol.ANTI_TANK),
    TANKS("tanks", InitiativeNumber.TANKS, UnitSymbol.ARMOUR);

    /** Each mix of arms, by the kind under which its contacts are stored. */
    private static final Map<String, Set<Arm>> MIXES = new HashMap<>();

    private static final Map<Set<Arm>, String> KINDS = new HashMap<>();

    static {
        for (int bits = 1; bits < 1 << values().length; bits++) {
            Set<Arm> mix = EnumSet.noneOf(Arm.class);
            BitSet.valueOf(new long[] {bits}).stream().forEach(ordinal -> mix.add(values()[ordinal]));
            String kind = Names.list(mix, arm -> arm.words, "and").toString();
            MIXES.put(kind, mix);
            KINDS.put(mix, kind);
        }
    }

    final String words;
    final InitiativeNumber chance;
    final UnitSymbol symbol;

    Arm(String words, InitiativeNumber chance, UnitSymbol symbol) {
        this.words = words;
        this.chance = chance;
        this.symbol = symbol;
    }

    /** Such as "infantry and tanks". Saves and SIDE.json hold it, so it is a key that never changes. */
    static String kindOf(List<Arm> arms) {
        return Objects.requireNonNull(KINDS.get(EnumSet.copyOf(arms)));
    }

    public static List<Arm> of(Contact contact) {
        return List.copyOf(MIXES.getOrDefault(contact.kind(), Set.of()));
    }
}
