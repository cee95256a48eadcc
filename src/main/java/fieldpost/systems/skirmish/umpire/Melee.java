package fieldpost.systems.skirmish.umpire;

import static java.util.Comparator.comparingInt;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.rules.Modifier;
import fieldpost.engine.rules.Working;
import fieldpost.engine.wording.Words;
import fieldpost.systems.skirmish.report.SkirmishJournal;
import fieldpost.systems.skirmish.rules.Drill;
import fieldpost.systems.skirmish.rules.Man;
import fieldpost.systems.skirmish.rules.Section;
import fieldpost.systems.skirmish.rules.SkirmishCover;
import fieldpost.systems.skirmish.rules.SkirmishNumber;
import fieldpost.systems.skirmish.rules.SkirmishRule;
import fieldpost.systems.skirmish.rules.SkirmishRulesInForce;
import fieldpost.systems.skirmish.rules.Wound;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The duels of one action phase. */
final class Melee {
    private final SkirmishBattlefield field;
    private final Map<SkirmishState.Fighter, Integer> fought = new HashMap<>();
    private final Map<List<String>, Account> accounts = new LinkedHashMap<>();

    /** One section’s share of a fight with another. */
    private record Account(
            SkirmishArmy army,
            Section section,
            String foe,
            List<Hex> hexes,
            List<SkirmishJournal.Casualty> casualties,
            List<Wound> dealt) {}

    private record Blow(int faces, int die, List<Modifier> modifiers) {
        int total() {
            return die + Modifier.sum(modifiers);
        }
    }

    Melee(SkirmishBattlefield field) {
        this.field = field;
    }

    /** Pairs each man who has charged home with the neighbour who has the fewest opponents. */
    static void join(SkirmishBattlefield field, SkirmishArmy army, String section, List<Man> chargers) {
        SkirmishArmy enemy = field.enemyOf(army);
        for (Man man : chargers) {
            enemy.onField().stream()
                    .flatMap(theirs -> theirs.standing().stream()
                            .filter(other -> other.hex().distanceTo(man.hex()) <= 1)
                            .map(other -> enemy.fighter(theirs.id(), other)))
                    .min(Comparator.comparingLong(other -> field.duels.stream()
                            .flatMap(SkirmishState.Duel::fighters)
                            .filter(other::equals)
                            .count()))
                    .ifPresent(
                            other -> field.duels.add(new SkirmishState.Duel(army.fighter(section, man), other, true)));
        }
    }

    void fight() {
        if (field.duels.isEmpty()) {
            return;
        }
        List<SkirmishState.Duel> round = List.copyOf(field.duels);
        field.duels.clear();
        round.stream()
                .flatMap(SkirmishState.Duel::fighters)
                .forEach(fighter -> field.army(fighter.side()).betray(fighter.section(), field.turn()));
        field.look();
        for (SkirmishState.Duel duel : round) {
            if (field.canFight(duel)) {
                fight(duel);
            }
        }
        field.part();
        accounts.values()
                .forEach(account -> account.army()
                        .journal
                        .fought(
                                account.section(),
                                account.foe(),
                                Area.of(account.hexes()),
                                account.casualties(),
                                account.dealt()));
        field.look();
    }

    private void fight(SkirmishState.Duel duel) {
        SkirmishState.Fighter attacker = duel.attacker();
        SkirmishState.Fighter defender = duel.defender();
        Hex where = field.man(defender).hex();
        Blow attack = strike(attacker, defender, duel);
        Blow defence = strike(defender, attacker, duel);
        int margin = Math.abs(attack.total() - defence.total());
        Wound harm = field.rules.ofBlow(margin);
        account(attacker, defender).hexes().add(where);
        account(defender, attacker).hexes().add(where);
        Words result = field.words("melee.tie");
        if (harm == Wound.NONE) {
            field.duels.add(new SkirmishState.Duel(attacker, defender, false));
        } else if (attack.total() > defence.total()) {
            result =
                    field.words("melee.defender", beat(attacker, defender, harm).words());
        } else {
            result =
                    field.words("melee.attacker", beat(defender, attacker, harm).words());
        }
        List<Modifier> modifiers = new ArrayList<>(attack.modifiers());
        defence.modifiers()
                .forEach(his -> modifiers.add(
                        new Modifier(his.rule(), -his.value(), field.words("melee.defender", his.reason()))));
        String ours = field.section(attacker).name();
        String theirs = field.section(defender).name();
        field.log(field.event(
                        "melee", field.army(attacker.side()), ours, theirs, attacker.man(), defender.man(), result)
                .by(List.of(attacker.section()))
                .on(List.of(defender.section()))
                .at(where)
                .explainedBy(Working.under(SkirmishRule.MELEE)
                        .given(field.words("Attacker"), field.words("die", attack.faces()))
                        .given(field.words("Defender"), field.words("die", defence.faces()))
                        .given(field.words("Margin"), margin)
                        .modifiedBy(modifiers)
                        .rolling(List.of(attack.die(), defence.die()))
                        .giving(result))
                .partOf(field.words("melee.episode", ours, theirs)));
    }

    private Account account(SkirmishState.Fighter own, SkirmishState.Fighter other) {
        SkirmishArmy army = field.army(own.side());
        return accounts.computeIfAbsent(
                List.of(own.side(), own.section(), other.section()),
                key -> new Account(
                        army,
                        field.section(own),
                        army.sightings.numberOf(other.section()).orElse(""),
                        new ArrayList<>(),
                        new ArrayList<>(),
                        new ArrayList<>()));
    }

    private Blow strike(SkirmishState.Fighter fighter, SkirmishState.Fighter other, SkirmishState.Duel duel) {
        SkirmishRulesInForce rules = field.rules;
        Section section = field.section(fighter);
        Man man = field.man(fighter);
        boolean attacks = fighter.equals(duel.attacker());
        List<Modifier> modifiers = new ArrayList<>(rules.handicap(section, man));
        section.inHand(man)
                .ifPresent(weapon -> modifiers.add(new Modifier(
                        SkirmishRule.MELEE.key(), weapon.melee(), field.words("weapon", Words.term(weapon.key())))));
        if (duel.isCharge() && attacks) {
            modifiers.add(rules.modifier(SkirmishNumber.CHARGING, 1, field.words("charging")));
        }
        if (duel.isCharge() && !attacks && field.ground.cover(man.hex()) != SkirmishCover.NONE) {
            modifiers.add(rules.modifier(SkirmishNumber.MELEE_COVER, 1, field.words("in-cover")));
        }
        if (section.troops().isMounted() && !field.section(other).troops().isMounted()) {
            modifiers.add(rules.modifier(SkirmishNumber.MOUNTED, 1, field.words("mounted")));
        }
        if (section.drill() == Drill.LINE) {
            modifiers.add(rules.modifier(SkirmishNumber.MELEE_LINE, 1, field.words("in-line")));
        }
        if (man.health() == Man.Health.WOUNDED) {
            modifiers.add(rules.modifier(SkirmishNumber.WOUNDED, 1, field.words("wounded")));
        }
        modifiers.add(rules.modifier(
                SkirmishNumber.OUTNUMBERED, fought.merge(fighter, 1, Integer::sum) - 1, field.words("outnumbered")));
        modifiers.removeIf(modifier -> modifier.value() == 0);
        int faces = rules.die(section);
        return new Blow(faces, field.roll("melee", field.army(fighter.side()), section.id(), faces), modifiers);
    }

    private Wound beat(SkirmishState.Fighter winner, SkirmishState.Fighter loser, Wound harm) {
        SkirmishArmy army = field.army(loser.side());
        SkirmishJournal.Casualty casualty = field.harm(army, loser.section(), loser.man(), harm);
        account(loser, winner).casualties().add(casualty);
        account(winner, loser).dealt().add(casualty.harm());
        if (harm == Wound.PUSHED_BACK) {
            Man man = field.man(loser);
            Hex from = field.man(winner).hex();
            List<Hex> held = field.enemyOf(army).occupied();
            man.hex().neighbours().stream()
                    .filter(hex -> hex.distanceTo(from) > 1
                            && !held.contains(hex)
                            && field.ground.canStand(field.section(loser).troops(), hex))
                    .min(comparingInt(army.setup.base()::distanceTo))
                    .ifPresent(hex -> army.put(loser.section(), man.at(hex)));
        }
        return casualty.harm();
    }
}
