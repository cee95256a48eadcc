package fieldpost.systems.skirmish.umpire;

import fieldpost.engine.map.Hex;
import fieldpost.engine.map.LineOfSight;
import fieldpost.engine.rules.Modifier;
import fieldpost.engine.rules.Working;
import fieldpost.systems.skirmish.report.SectionFacts.Fate;
import fieldpost.systems.skirmish.rules.Drill;
import fieldpost.systems.skirmish.rules.Section;
import fieldpost.systems.skirmish.rules.SectionMorale;
import fieldpost.systems.skirmish.rules.SkirmishCover;
import fieldpost.systems.skirmish.rules.SkirmishNumber;
import fieldpost.systems.skirmish.rules.SkirmishRule;
import fieldpost.systems.skirmish.rules.SkirmishRulesInForce;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The checks at the end of a turn. */
record MoralePhase(SkirmishBattlefield field, SkirmishArmy army) {
    void play() {
        Optional<Hex> hero = army.onField().stream()
                .filter(section -> field.rules.hasHeroes()
                        && !section.hero().isEmpty()
                        && section.commander().stands())
                .map(Section::hex)
                .findFirst();
        for (Section section : army.onField()) {
            if (army.tried.contains(section.id())
                    || section.nerve() != SectionMorale.STEADY
                    || army.hasJustLostHero()) {
                check(section, modifiers(section, hero));
            }
        }
    }

    private List<Modifier> modifiers(Section section, Optional<Hex> hero) {
        SkirmishRulesInForce rules = field.rules;
        LineOfSight sight = field.ground.sight(field.turn());
        List<Modifier> modifiers = new ArrayList<>();
        modifiers.add(rules.modifier(
                SkirmishNumber.QUARTER_LOST,
                4 * section.losses() / section.men().size(),
                field.words("losses")));
        if (2
                        * section.standing().stream()
                                .filter(man -> field.ground.cover(man.hex()) != SkirmishCover.NONE)
                                .count()
                > section.standing().size()) {
            modifiers.add(rules.modifier(SkirmishNumber.MORALE_COVER, 1, field.words("in-cover")));
        }
        if (rules.isLeaderless(section)) {
            modifiers.add(rules.modifier(SkirmishNumber.LEADERLESS, 1, field.words("commander-lost")));
        }
        if (section.drill() == Drill.LINE) {
            modifiers.add(rules.modifier(SkirmishNumber.MORALE_LINE, 1, field.words("in-line")));
        }
        if (hero.filter(his -> section.hexes().stream().anyMatch(hex -> sight.isClear(hex, his)))
                .isPresent()) {
            modifiers.add(rules.modifier(SkirmishNumber.HERO_IN_SIGHT, 1, field.words("hero-in-sight")));
        }
        if (army.hasLostHero()) {
            modifiers.add(
                    army.hasJustLostHero()
                            ? rules.modifier(SkirmishNumber.HERO_JUST_KILLED, 1, field.words("hero-just-killed"))
                            : rules.modifier(SkirmishNumber.HERO_DEAD, 1, field.words("hero-dead")));
        }
        if (rules.hasEvents()) {
            modifiers.add(
                    new Modifier(SkirmishRule.EVENTS.key(), army.setup.morale(), field.words("news-of-the-campaign")));
        }
        modifiers.removeIf(modifier -> modifier.value() == 0);
        return modifiers;
    }

    private void check(Section section, List<Modifier> modifiers) {
        int faces = field.rules.die(section);
        int die = field.roll("morale", army, section.id(), faces);
        int total = die + Modifier.sum(modifiers);
        SectionMorale nerve = field.rules.nerve(total);
        Working working = Working.under(SkirmishRule.MORALE)
                .given(field.words("Quality"), field.words("die", faces))
                .given(field.words("Total"), total)
                .modifiedBy(modifiers)
                .rolling(List.of(die))
                .giving(nerve.words());
        army.put(section.feeling(nerve));
        army.journal.checked(section, nerve, working);
        field.log(field.event("morale", army, section.name(), nerve.words())
                .by(List.of(section.id()))
                .at(section.hex())
                .explainedBy(working));
        if (nerve == SectionMorale.ROUTED) {
            field.vanish(army, section.id(), Fate.FLED);
        }
    }
}
