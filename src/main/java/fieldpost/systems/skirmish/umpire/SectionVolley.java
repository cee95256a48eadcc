package fieldpost.systems.skirmish.umpire;

import fieldpost.engine.Event;
import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.rules.Modifier;
import fieldpost.engine.rules.Working;
import fieldpost.engine.view.Contact;
import fieldpost.engine.wording.Words;
import fieldpost.systems.skirmish.report.SectionFacts.Hits;
import fieldpost.systems.skirmish.report.SkirmishJournal;
import fieldpost.systems.skirmish.rules.Drill;
import fieldpost.systems.skirmish.rules.Man;
import fieldpost.systems.skirmish.rules.Section;
import fieldpost.systems.skirmish.rules.SkirmishNumber;
import fieldpost.systems.skirmish.rules.SkirmishRule;
import fieldpost.systems.skirmish.rules.SkirmishRulesInForce;
import fieldpost.systems.skirmish.rules.Weapon;
import fieldpost.systems.skirmish.rules.Wound;
import fieldpost.systems.skirmish.staff.EnemyInSight;
import fieldpost.systems.skirmish.staff.FieldOfFire;
import java.util.ArrayList;
import java.util.List;

/** One section’s shots at another in one action. */
final class SectionVolley {
    private final SkirmishBattlefield field;
    private final SkirmishArmy army;
    private final SkirmishArmy enemy;
    private final String section;
    private final String target;
    private final Area seen;
    private final FieldOfFire fieldOfFire;
    private final List<Wound> shots = new ArrayList<>();
    private final List<SkirmishJournal.Casualty> casualties = new ArrayList<>();
    private final List<Event> hits = new ArrayList<>();
    private final List<Working.Input> account = new ArrayList<>();
    private int jams;

    SectionVolley(SkirmishBattlefield field, SkirmishArmy army, String section, EnemyInSight foe) {
        this.field = field;
        this.army = army;
        this.section = section;
        enemy = field.enemyOf(army);
        target = field.behind(army, foe);
        seen = foe.hexes();
        fieldOfFire = new FieldOfFire(field.knowledge(army), army.get(section));
    }

    boolean hasRoom(Man man) {
        return fieldOfFire.hasRoom(man);
    }

    boolean hasShot(Man man) {
        return (man.drawn() || !man.isDisarmed())
                && army.get(section)
                        .inHand(man)
                        .filter(weapon -> !exposed(man, weapon).isEmpty())
                        .isPresent();
    }

    private List<Man> exposed(Man firer, Weapon weapon) {
        List<Hex> hexes = fieldOfFire.among(seen, firer, weapon);
        Section theirs = enemy.get(target);
        return theirs.standing().stream()
                .filter(man -> hexes.contains(man.hex())
                        && (theirs.drill() != Drill.LINE || field.rules.isInFront(theirs, man)))
                .toList();
    }

    /** Each of these men must have a shot. */
    void fire(List<Man> firers, boolean onOpportunity) {
        if (firers.isEmpty()) {
            return;
        }
        army.betray(section, field.turn());
        field.look();
        Contact at = army.sightings.contactOf(target).orElseThrow();
        Contact from = enemy.sightings.contactOf(section).orElseThrow();
        Section theirs = enemy.get(target);
        firers.forEach(man -> shoot(man, army.get(section).inHand(man).orElseThrow()));
        Section ours = army.get(section);
        Words result = Words.of(Hits.of(shots));
        Working working = new Working(
                (onOpportunity ? SkirmishRule.OPPORTUNITY : SkirmishRule.SHOOTING).key(),
                List.copyOf(account),
                List.of(),
                List.of(),
                result);
        Event volley = field.event(
                onOpportunity ? "opportunity-fire" : "volley", army, ours.name(), theirs.name(), Hits.of(shots));
        field.log(volley.by(List.of(section))
                .on(List.of(target))
                .at(at.hex())
                .from(List.of(ours.hex()))
                .withFirepower(shots.size())
                .explainedBy(working)
                .partOf(volley.words()));
        hits.forEach(hit -> field.log(hit.partOf(volley.words())));
        army.journal.fired(ours, onOpportunity, at, shots, jams, working);
        enemy.conditions = enemy.conditions.withFireOn(target, field.turn());
        enemy.journal.firedOn(theirs, from, casualties);
        field.look();
    }

    private void shoot(Man firer, Weapon weapon) {
        for (int shot = 0; shot < weapon.shots(); shot++) {
            List<Man> exposed = exposed(firer, weapon);
            if (exposed.isEmpty() || isJammed(firer)) {
                return;
            }
            aim(firer, weapon, exposed.get(field.roll("casualty", army, section, exposed.size()) - 1));
        }
    }

    private boolean isJammed(Man firer) {
        if (!field.rules.hasJams() || firer.drawn()) {
            return false;
        }
        int faces = field.ground.tables().of(SkirmishNumber.JAM_DIE);
        boolean jammed = field.roll("jam", army, section, faces) == faces;
        Man man = army.get(section).man(firer.number());
        Man after = man.withJams(jammed ? man.jams() + 1 : 0);
        army.put(section, after);
        if (jammed) {
            jams++;
            shots.add(Wound.NONE);
            Words result = field.words("jammed", after.isDisarmed());
            enter(firer, field.words("jam.roll", faces, result));
            hits.add(field.event(
                            "jam",
                            army,
                            army.get(section).title(man),
                            army.get(section).name(),
                            result)
                    .by(List.of(section))
                    .explainedBy(Working.under(SkirmishRule.JAMS)
                            .given(field.words("Man"), man.number())
                            .given(field.words("JamsRunning"), after.jams())
                            .rolling(List.of(faces))
                            .giving(result)));
        }
        return jammed;
    }

    private void aim(Man firer, Weapon weapon, Man victim) {
        SkirmishRulesInForce rules = field.rules;
        Section ours = army.get(section);
        int distance = rules.tables().centimetres(firer.hex().distanceTo(victim.hex()));
        int quality = rules.die(ours);
        int range = rules.tables().rangeDice().get(weapon.band(distance));
        int cover = rules.tables().coverDie(field.ground.cover(victim.hex()));
        List<Integer> dice = List.of(
                field.roll("shot", army, section, quality),
                field.roll("range", army, section, range),
                field.roll("cover", army, section, cover));
        List<Modifier> modifiers = rules.handicap(ours, firer);
        int margin = dice.get(0) + Modifier.sum(modifiers) - rules.defence(dice.get(1), dice.get(2));
        Wound harm = rules.ofShot(margin);
        shots.add(victim.feels(harm));
        Words attack = field.words(
                "shot.attack",
                dice.get(0),
                quality,
                modifiers.stream()
                        .map(less -> field.words("shot.handicap", less.value(), less.reason()))
                        .toList());
        Words defence =
                field.words("shot.defence", rules.takesHigherDie(), dice.get(1), range, distance, dice.get(2), cover);
        enter(firer, field.words("shot", attack, defence, victim.feels(harm).words()));
        if (harm != Wound.NONE) {
            SkirmishJournal.Casualty casualty = field.harm(enemy, target, victim.number(), harm);
            casualties.add(casualty);
            Section theirs = enemy.get(target);
            hits.add(field.event(
                            "hit",
                            army,
                            theirs.name(),
                            theirs.title(victim),
                            casualty.harm().words())
                    .by(List.of(section))
                    .on(List.of(target))
                    .at(victim.hex())
                    .explainedBy(Working.under(rules.takesHigherDie() ? SkirmishRule.HIGHER_DIE : SkirmishRule.SHOOTING)
                            .given(field.words("Firer"), firer.number())
                            .given(field.words("Casualty"), victim.number())
                            .given(field.words("Quality"), field.words("die", quality))
                            .given(field.words("Range"), field.words("die", range))
                            .given(field.words("Cover"), field.words("die", cover))
                            .given(field.words("Margin"), margin)
                            .modifiedBy(modifiers)
                            .rolling(dice)
                            .giving(casualty.harm().words())));
        }
    }

    private void enter(Man firer, Words how) {
        account.add(new Working.Input(field.words("shot.firer", firer.number()), how));
    }
}
