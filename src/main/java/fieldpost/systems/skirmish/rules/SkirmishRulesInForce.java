package fieldpost.systems.skirmish.rules;

import static java.util.Objects.requireNonNull;

import fieldpost.engine.rules.Modifier;
import fieldpost.engine.rules.Rule;
import fieldpost.engine.rules.RuleSwitches;
import fieldpost.engine.wording.Words;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** What the switches make of the tables. No other class reads a switch. */
public record SkirmishRulesInForce(
        SkirmishTables tables,
        Map<Quality, Integer> dice,
        boolean hasCommand,
        boolean hasLines,
        boolean hasJams,
        boolean takesHigherDie,
        boolean hasHeroes,
        boolean hasEvents) {
    static final List<Wound> OF_SHOTS = List.of(Wound.GRAZED, Wound.WOUNDED, Wound.DISABLED, Wound.KILLED);
    static final List<Wound> OF_BLOWS = List.of(Wound.PUSHED_BACK, Wound.WOUNDED, Wound.DISABLED, Wound.KILLED);

    public static SkirmishRulesInForce assemble(SkirmishTables tables, RuleSwitches switches) {
        Map<Quality, Integer> dice = new EnumMap<>(tables.dice());
        if (!switches.isOn(SkirmishRule.QUALITY)) {
            dice.replaceAll((quality, faces) -> tables.dice().getOrDefault(Quality.TRAINED, faces));
        }
        return new SkirmishRulesInForce(
                tables,
                dice,
                switches.isOn(SkirmishRule.COMMAND),
                switches.isOn(SkirmishRule.LINE),
                switches.isOn(SkirmishRule.JAMS),
                switches.isOn(SkirmishRule.HIGHER_DIE),
                switches.isOn(SkirmishRule.HEROES),
                switches.isOn(SkirmishRule.EVENTS));
    }

    public boolean allowsStatementsOf(Rule rule) {
        return (hasLines || !rule.equals(SkirmishRule.LINE)) && (hasHeroes || !rule.equals(SkirmishRule.HEROES));
    }

    /** A gun would gain by a line, and be no slower for it. */
    public boolean canFormLine(SectionType troops) {
        return hasLines && !troops.servesGun();
    }

    /** Without what a rule has left behind that was voted off during the game. */
    public Section cleared(Section section) {
        Section cleared = hasLines ? section : section.in(Drill.SKIRMISH);
        for (Man man : hasJams ? List.<Man>of() : section.men()) {
            cleared = cleared.with(man.withJams(0));
        }
        return cleared;
    }

    public int die(Section section) {
        return requireNonNull(dice.get(section.badge().quality()));
    }

    /** What the defender’s two dice come to. */
    public int defence(int range, int cover) {
        return takesHigherDie ? Math.max(range, cover) : range + cover;
    }

    public Wound ofShot(int margin) {
        return harm(margin, takesHigherDie ? tables.higherDieMargins() : tables.margins(), OF_SHOTS);
    }

    public Wound ofBlow(int margin) {
        return harm(margin, tables.meleeMargins(), OF_BLOWS);
    }

    private static Wound harm(int margin, List<Integer> least, List<Wound> harms) {
        int reached = (int) least.stream().filter(step -> margin >= step).count();
        return reached == 0 ? Wound.NONE : harms.get(reached - 1);
    }

    public SectionMorale nerve(int total) {
        if (total >= tables.of(SkirmishNumber.STEADY)) {
            return SectionMorale.STEADY;
        }
        if (total >= tables.of(SkirmishNumber.SHAKEN)) {
            return SectionMorale.SHAKEN;
        }
        return total >= tables.of(SkirmishNumber.FALLING_BACK) ? SectionMorale.FALLING_BACK : SectionMorale.ROUTED;
    }

    public boolean isLeaderless(Section section) {
        return hasCommand && !section.commander().stands();
    }

    public boolean hasStrayed(Section section, Man man) {
        return hasCommand && man.hex().distanceTo(section.hex()) > tables.hexes(SkirmishNumber.COMMAND_REACH);
    }

    /** On a man’s die when he shoots or fights. */
    public List<Modifier> handicap(Section section, Man man) {
        boolean leaderless = isLeaderless(section);
        return leaderless || hasStrayed(section, man)
                ? List.of(modifier(
                        SkirmishNumber.HANDICAP, -1, Words.term(leaderless ? "commander lost" : "out of command")))
                : List.of();
    }

    public Modifier modifier(SkirmishNumber number, int times, Words reason) {
        return new Modifier(number.rule(), times * tables.of(number), reason);
    }

    /** The hexes of good ground that a section covers in one action. */
    public int pace(Section section) {
        return pace(section.troops().arm(), section.drill() == Drill.LINE);
    }

    /** The most hexes that any section of an arm covers in the two actions of a turn. */
    public int reach(SectionType.Arm arm) {
        return 2 * Math.max(pace(arm, true), pace(arm, false));
    }

    private int pace(SectionType.Arm arm, boolean inLine) {
        return tables.hexes(
                switch (arm) {
                    case INFANTRY -> inLine ? SkirmishNumber.FOOT_IN_LINE : SkirmishNumber.FOOT;
                    case CAVALRY -> inLine ? SkirmishNumber.HORSE_IN_LINE : SkirmishNumber.HORSE;
                    case MACHINE_GUN -> SkirmishNumber.GUN;
                });
    }

    /** In hexes. */
    public int range(Weapon weapon) {
        return weapon.reach() / tables.of(SkirmishNumber.CM_PER_HEX);
    }

    /** Whether the men of his section who stand before a man in his hex leave him room at its front. */
    public boolean isInFront(Section section, Man man) {
        int before = 0;
        for (Man other : section.men()) {
            if (other.number() < man.number() && other.stands() && other.hex().equals(man.hex())) {
                before++;
            }
        }
        return before < tables.of(SkirmishNumber.ABREAST);
    }
}
