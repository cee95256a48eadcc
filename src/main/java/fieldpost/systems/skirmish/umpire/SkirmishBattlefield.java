package fieldpost.systems.skirmish.umpire;

import static java.util.Comparator.comparingInt;

import fieldpost.engine.dice.DiceSource;
import fieldpost.engine.dice.RollKey;
import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.map.LineOfSight;
import fieldpost.engine.orders.Names;
import fieldpost.engine.scenario.Objective;
import fieldpost.engine.view.Contact;
import fieldpost.engine.view.GameResult;
import fieldpost.systems.common.staff.ContactBook;
import fieldpost.systems.common.umpire.CommonBattlefield;
import fieldpost.systems.skirmish.report.SectionFacts.EnemyGone;
import fieldpost.systems.skirmish.report.SectionFacts.Fate;
import fieldpost.systems.skirmish.report.SectionFacts.LeaderLost;
import fieldpost.systems.skirmish.report.SkirmishJournal;
import fieldpost.systems.skirmish.rules.Man;
import fieldpost.systems.skirmish.rules.Section;
import fieldpost.systems.skirmish.rules.SectionType;
import fieldpost.systems.skirmish.rules.SkirmishGround;
import fieldpost.systems.skirmish.rules.SkirmishRulesInForce;
import fieldpost.systems.skirmish.rules.SkirmishSide;
import fieldpost.systems.skirmish.rules.Wound;
import fieldpost.systems.skirmish.staff.EnemyInSight;
import fieldpost.systems.skirmish.staff.SectionLeader;
import fieldpost.systems.skirmish.staff.SkirmishKnowledge;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The truth while a turn is played. */
final class SkirmishBattlefield extends CommonBattlefield<SkirmishState, SkirmishArmy> {
    private static final int TURNS_REMEMBERED = 3;

    final SkirmishGround ground;
    final SkirmishRulesInForce rules;
    private final List<SkirmishArmy> armies;
    final List<SkirmishState.Duel> duels;

    SkirmishBattlefield(
            SkirmishGround ground,
            List<SkirmishSide> setups,
            List<Objective> objectives,
            SkirmishState state,
            DiceSource luck) {
        super("systems.skirmish.umpire", state.turn(), luck, objectives, state.holdings());
        this.ground = ground;
        rules = ground.rules();
        duels = new ArrayList<>(state.duels());
        armies = IntStream.range(0, setups.size())
                .mapToObj(side ->
                        new SkirmishArmy(setups.get(side), state.forces().get(side), ground))
                .toList();
    }

    @Override
    public List<SkirmishArmy> armies() {
        return armies;
    }

    Section section(SkirmishState.Fighter fighter) {
        return army(fighter.side()).get(fighter.section());
    }

    Man man(SkirmishState.Fighter fighter) {
        return section(fighter).man(fighter.man());
    }

    int roll(String purpose, SkirmishArmy army, String section, int faces) {
        return dice().roll(new RollKey(purpose, army.id(), section, ""), faces);
    }

    SkirmishKnowledge knowledge(SkirmishArmy army) {
        return new SkirmishKnowledge(
                ground,
                army.setup,
                turn(),
                army.sections(),
                army.book,
                army.conditions,
                army.sightings.contacts(),
                engaged(army));
    }

    private Set<String> engaged(SkirmishArmy army) {
        return duels.stream()
                .flatMap(SkirmishState.Duel::fighters)
                .filter(fighter -> fighter.side().equals(army.id()))
                .map(SkirmishState.Fighter::section)
                .collect(Collectors.toSet());
    }

    boolean isFighting(SkirmishArmy army, String section, Man man) {
        return duels.stream().flatMap(SkirmishState.Duel::fighters).anyMatch(army.fighter(section, man)::equals);
    }

    SectionLeader leader(SkirmishArmy army, String section) {
        return new SectionLeader(knowledge(army), army.get(section), foes(army));
    }

    /** In the order in which the side found them. */
    List<EnemyInSight> foes(SkirmishArmy army) {
        List<String> numbers =
                army.sightings.contacts().stream().map(Contact::id).toList();
        return army.seen.keySet().stream()
                .flatMap(enemy -> foe(army, enemy).stream())
                .sorted(comparingInt(foe -> numbers.indexOf(foe.contact())))
                .toList();
    }

    Optional<EnemyInSight> foe(SkirmishArmy army, String enemy) {
        return army.sightings
                .numberOf(enemy)
                .map(number -> new EnemyInSight(
                        number,
                        army.seen.getOrDefault(enemy, Area.NONE),
                        engaged(enemyOf(army)).contains(enemy)));
    }

    /** The id of the enemy section behind a contact. */
    String behind(SkirmishArmy army, EnemyInSight foe) {
        return army.sightings.numbers().entrySet().stream()
                .filter(known -> known.getValue().equals(foe.contact()))
                .findFirst()
                .orElseThrow()
                .getKey();
    }

    /** Tells each side what it sees now. */
    void look() {
        armies.forEach(this::look);
    }

    private void look(SkirmishArmy army) {
        SkirmishArmy enemy = enemyOf(army);
        LineOfSight sight = sight();
        List<Hex> eyes = army.occupied();
        List<ContactBook.Seen> inSight = new ArrayList<>();
        army.seen.clear();
        for (Section section : enemy.onField()) {
            List<Hex> hexes = seenOf(enemy, section, eyes, sight);
            if (!hexes.isEmpty()) {
                Area area = Area.of(hexes);
                SectionType.Arm arm = section.troops().arm();
                army.seen.put(section.id(), area);
                // The contact lies amid the men who are seen, and so does not point out their commander.
                inSight.add(new ContactBook.Seen(
                        section.id(),
                        area.nearestTo(area.centre()),
                        Names.of(arm),
                        arm.symbol(),
                        (int) section.standing().stream()
                                .filter(man -> area.contains(man.hex()))
                                .count(),
                        rules.reach(arm)));
            }
        }
        List<Contact> known = army.sightings.contacts();
        army.sightings = army.sightings
                .seeing(inSight, turn())
                .forgetting(lost -> turn() - lost.lastSeenTurn() > TURNS_REMEMBERED
                        || isSeen(lost.hex(), ground.seenWithin(lost.hex(), false, false), eyes, sight));
        army.journal.looked(known, army.sightings.contacts());
    }

    private LineOfSight sight() {
        return ground.sight(Math.max(1, turn()));
    }

    private List<Hex> seenOf(SkirmishArmy owner, Section section, List<Hex> eyes, LineOfSight sight) {
        boolean hasFired = owner.lastFired.getOrDefault(section.id(), Integer.MIN_VALUE) >= turn() - 1;
        return section.hexes().stream()
                .filter(hex -> isSeen(hex, ground.seenWithin(hex, section.hidden(), hasFired), eyes, sight))
                .toList();
    }

    private static boolean isSeen(Hex hex, int within, List<Hex> eyes, LineOfSight sight) {
        for (Hex eye : eyes) {
            if (eye.distanceTo(hex) <= within && sight.isClear(eye, hex)) {
                return true;
            }
        }
        return false;
    }

    /** Does a man harm, and gives what he feels of it. */
    SkirmishJournal.Casualty harm(SkirmishArmy army, String id, int number, Wound harm) {
        Section section = army.get(id);
        Man man = section.man(number);
        Man after = man.suffering(harm);
        army.put(id, after);
        army.tried.add(id);
        if (army.get(id).isLost()) {
            army.journal.headline(section, Fate.WIPED_OUT);
        }
        // The enemy must not be able to tell whether men are left whom he does not see.
        if (!after.stands()
                && seenOf(army, army.get(id), enemyOf(army).occupied(), sight()).isEmpty()) {
            vanish(army, id, Fate.OUT_OF_SIGHT);
        }
        if (number == 1 && !after.stands()) {
            army.journal.headline(section, new LeaderLost(section.hero(), man.feels(harm)));
        }
        return new SkirmishJournal.Casualty(number, man.feels(harm));
    }

    /** A section is gone, as far as an enemy who was watching can tell. */
    void vanish(SkirmishArmy army, String id, Fate how) {
        SkirmishArmy enemy = enemyOf(army);
        enemy.sightings
                .contactOf(id)
                .ifPresent(contact -> enemy.journal.headline(new EnemyGone(contact.id(), contact.hex(), how)));
        enemy.sightings = enemy.sightings.without(id);
        enemy.seen.remove(id);
    }

    /** Ends the duels that can no longer be fought. */
    void part() {
        duels.removeIf(duel -> !canFight(duel));
    }

    boolean canFight(SkirmishState.Duel duel) {
        return man(duel.attacker()).hex().distanceTo(man(duel.defender()).hex()) <= 1
                && duel.fighters()
                        .allMatch(fighter ->
                                man(fighter).stands() && section(fighter).isOnField());
    }

    @Override
    public SkirmishState save(int next, @Nullable GameResult result) {
        return new SkirmishState(
                next, armies.stream().map(SkirmishArmy::save).toList(), List.copyOf(duels), holders(), result);
    }
}
