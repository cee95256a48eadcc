package fieldpost.systems.initiative.umpire;

import fieldpost.engine.dice.DiceSource;
import fieldpost.engine.dice.RollKey;
import fieldpost.engine.map.Hex;
import fieldpost.engine.rules.Working;
import fieldpost.engine.scenario.Objective;
import fieldpost.engine.view.Contact;
import fieldpost.engine.view.GameResult;
import fieldpost.engine.wording.Words;
import fieldpost.systems.common.staff.ContactBook;
import fieldpost.systems.common.umpire.CommonBattlefield;
import fieldpost.systems.initiative.rules.Battalion;
import fieldpost.systems.initiative.rules.InitiativeNumber;
import fieldpost.systems.initiative.rules.InitiativeRulesInForce;
import fieldpost.systems.initiative.staff.BattalionFacts.Foe;
import fieldpost.systems.initiative.staff.BattalionFacts.RevealCause;
import fieldpost.systems.initiative.staff.Division;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Both sides during one turn, with the dice and what each sees of the other. */
final class InitiativeBattlefield extends CommonBattlefield<InitiativeState, Division> {
    private static final int PERCENTILE = 100;

    /** A percentile roll against a chance. */
    record Attempt(boolean succeeds, Working working) {}

    private final InitiativeRulesInForce rules;
    private final List<Division> sides;
    private final List<ContactBook> sightings;
    private int episodeStart;

    InitiativeBattlefield(List<Division> sides, List<Objective> objectives, InitiativeState state, DiceSource luck) {
        super("systems.initiative.umpire", state.turn(), luck, objectives, state.holdings());
        this.rules = sides.get(0).rules();
        this.sides = sides;
        this.sightings = new ArrayList<>(
                state.camps().stream().map(InitiativeState.Camp::sightings).toList());
    }

    InitiativeRulesInForce rules() {
        return rules;
    }

    @Override
    public List<Division> armies() {
        return sides;
    }

    /** Makes one episode of the events that were logged since the last. */
    void closeEpisode(Words title) {
        events.subList(episodeStart, events.size()).replaceAll(event -> event.partOf(title));
        openEpisode();
    }

    /** The events so far belong to no later episode. */
    void openEpisode() {
        episodeStart = events.size();
    }

    Division active() {
        return sides.get(sides.get(0).hasInitiative() ? 0 : 1);
    }

    @Override
    public InitiativeState save(int nextTurn, @Nullable GameResult result) {
        List<InitiativeState.Camp> camps = sides.stream()
                .map(side -> new InitiativeState.Camp(side.records(), sightings(side)))
                .toList();
        return new InitiativeState(nextTurn, camps, holders(), result);
    }

    int percentile(RollKey key) {
        return dice().roll(key, PERCENTILE);
    }

    Attempt attempt(String purpose, FieldedBattalion by, Hex at, int chance, Working basis, String resultKey) {
        int roll = percentile(
                new RollKey(purpose, by.side().id(), by.id(), rules.map().label(at)));
        return new Attempt(
                roll <= chance,
                basis.given(words("Chance"), chance).rolling(List.of(roll)).giving(words(resultKey, roll <= chance)));
    }

    Attempt shot(String purpose, FieldedBattalion firer, Battalion.Company company, FieldedBattalion target) {
        return attempt(purpose, firer, target.hex(), company.chance(rules), company.working(rules), "shot.result");
    }

    private ContactBook sightings(Division side) {
        return sightings.get(sides.indexOf(side));
    }

    private void amend(Division side, UnaryOperator<ContactBook> change) {
        sightings.set(sides.indexOf(side), change.apply(sightings(side)));
        side.learn(sightings(side).contacts());
    }

    /** As its enemy knows it. Empty while he does not see it. */
    Optional<Contact> contact(FieldedBattalion unit) {
        return sightings(enemyOf(unit.side())).contactOf(unit.id());
    }

    /** As its enemy's report calls it. */
    Foe called(FieldedBattalion unit) {
        contact(unit).ifPresent(enemyOf(unit.side()).journal()::met);
        return new Foe(contact(unit).map(Contact::id).orElse(""));
    }

    FieldedBattalion behind(Division side, Contact contact) {
        return FieldedBattalion.of(enemyOf(side)).stream()
                .filter(enemy -> contact(enemy).equals(Optional.of(contact)))
                .findFirst()
                .orElseThrow();
    }

    /** Says whether the step brought a hidden or unseen battalion to light. */
    boolean step(FieldedBattalion unit, Hex hex) {
        unit.side().step(unit.id(), hex);
        boolean finds = FieldedBattalion.of(enemyOf(unit.side())).stream()
                .anyMatch(enemy -> rules.isClose(hex, enemy.hex())
                        && (unit.now().hidden() || contact(enemy).isEmpty()));
        if (finds) {
            look();
        }
        return finds;
    }

    void reveal(FieldedBattalion unit, RevealCause cause) {
        if (unit.now().hidden()) {
            unit.side().update(unit.now().revealed());
            unit.story().revealed(cause);
            log(unit.event(this, "reveal", cause));
        }
    }

    void destroy(FieldedBattalion unit) {
        unit.side().update(unit.now().withStands(0));
        amend(enemyOf(unit.side()), known -> known.without(unit.id()));
    }

    /** Brings both sides' contacts up to date. */
    void look() {
        for (Division side : sides) {
            if (!rules.canHide()) {
                FieldedBattalion.of(side).forEach(unit -> reveal(unit, RevealCause.RULE_OFF));
            }
            List<Hex> enemies = enemyOf(side).hexes();
            FieldedBattalion.of(side).stream()
                    .filter(unit ->
                            unit.now().hidden() && enemies.stream().anyMatch(hex -> rules.isClose(hex, unit.hex())))
                    .forEach(unit -> reveal(unit, RevealCause.ENEMY_NEAR));
        }
        sides.forEach(this::look);
    }

    private void look(Division side) {
        List<Hex> eyes = side.hexes();
        Predicate<Hex> inView = hex -> eyes.stream().anyMatch(eye -> rules.sees(eye, hex));
        List<ContactBook.Seen> seen = enemyOf(side).onMap().stream()
                .filter(enemy -> !enemy.hidden() && inView.test(enemy.hex()))
                .map(enemy -> new ContactBook.Seen(
                        enemy.id(),
                        enemy.hex(),
                        enemy.type().kind(),
                        enemy.type().symbol(),
                        enemy.stands(),
                        rules.hexes(InitiativeNumber.MOVE) * rules.number(InitiativeNumber.CYCLES)))
                .toList();

        amend(
                side,
                known -> known.seeing(seen, turn())
                        .forgetting(lost -> turn() - lost.lastSeenTurn() > rules.number(InitiativeNumber.MEMORY)
                                || (lost.lastSeenTurn() < turn() && inView.test(lost.hex()))));
    }
}
