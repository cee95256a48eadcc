package fieldpost.systems.platoon.umpire.battlefield;

import fieldpost.engine.Event;
import fieldpost.engine.dice.DiceSource;
import fieldpost.engine.dice.Roll;
import fieldpost.engine.items.Items;
import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.map.LineOfSight;
import fieldpost.engine.scenario.Objective;
import fieldpost.engine.view.GameResult;
import fieldpost.systems.common.umpire.CommonBattlefield;
import fieldpost.systems.common.umpire.ObjectiveHolders;
import fieldpost.systems.platoon.rules.RulesInForce;
import fieldpost.systems.platoon.rules.SideSetup;
import fieldpost.systems.platoon.rules.Theatre;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.staff.Headquarters;
import fieldpost.systems.platoon.staff.Intelligence;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The battlefield as it really is while a turn is played. */
public final class Battlefield extends CommonBattlefield<BattleState, Army> {
    private final Theatre theatre;
    private final List<Roll> openingRolls;
    private final List<Army> armies;
    private final List<BattleState.Smoke> smoke;

    /** The sides that have not looked for smoke with all their units since it last changed. */
    private final Set<Army> unreadSmoke = new HashSet<>();

    private final Map<Hex, PendingCombat> pendingCombats = new LinkedHashMap<>();

    /** By either side's star shells, until the turn ends. */
    private Area lit = Area.NONE;

    private final Earnings earnings;
    private LineOfSight sight;

    public Battlefield(
            Theatre theatre, List<SideSetup> sides, List<Objective> objectives, BattleState state, DiceSource luck) {
        super("systems.platoon.umpire", state.turn(), luck, objectives, new ObjectiveHolders(state.holders()));
        this.theatre = theatre;
        openingRolls = state.openingRolls();
        earnings = new Earnings(this, state.earned());
        smoke = new ArrayList<>(state.smoke());
        sight = theatre.sight(turn(), smokeWhere(cloud -> true), lit);
        List<Headquarters> staffs = sides.stream()
                .map(side -> new Headquarters(
                        theatre, side, state.forces().get(side.number()).knowledge(), turn()))
                .toList();
        armies = sides.stream()
                .map(side -> new Army(
                        this,
                        staffs.get(side.number()),
                        staffs.get(1 - side.number()),
                        state.forces().get(side.number())))
                .toList();
    }

    @Override
    public BattleState save(int nextTurn, @Nullable GameResult result) {
        return new BattleState(
                nextTurn,
                armies.stream().map(Army::save).toList(),
                List.copyOf(smoke),
                holders().holders(),
                earnings.save(),
                nextTurn == 0 ? dice().rolls() : List.of(),
                result);
    }

    /** A die of the opening position that turn 0 rolls again has the same key and count, and is the same die. */
    @Override
    public List<Roll> rolls() {
        return turn() > 0
                ? dice().rolls()
                : Stream.concat(openingRolls.stream(), dice().rolls().stream())
                        .distinct()
                        .toList();
    }

    public Earnings earnings() {
        return earnings;
    }

    /** Without those that have nothing more to score. */
    @Override
    public List<Objective> heldBy(Army army) {
        return super.heldBy(army).stream()
                .filter(objective ->
                        !earnings.isSettled(objective) && (objective.points() > 0 || objective.eachTurn() == 0))
                .toList();
    }

    public Theatre theatre() {
        return theatre;
    }

    public RulesInForce rules() {
        return theatre.rules();
    }

    LineOfSight sight() {
        return sight;
    }

    @Override
    public List<Army> armies() {
        return armies;
    }

    public Map<Hex, PendingCombat> pendingCombats() {
        return pendingCombats;
    }

    /** The steps of one move make one event, unless something happens between them. */
    public void logStep(Army army, List<Unit> stack, Hex from, Hex to) {
        List<Hex> path = List.of(from);
        Event last = events.isEmpty() ? null : events.get(events.size() - 1);
        if (last != null
                && last.type().equals("move")
                && last.side().equals(army.id())
                && last.actors().equals(Unit.ids(stack))) {
            path = events.remove(events.size() - 1).path();
        }

        log(army.event("move", stack, to, label(path.get(0))).from(Items.join(path, List.of(to))));
    }

    public String label(Hex hex) {
        return theatre.map().label(hex);
    }

    public boolean sees(Unit unit, Hex hex) {
        return unit.isOnMap() && (unit.isHidden() ? unit.hex().equals(hex) : sight.isClear(unit.hex(), hex));
    }

    public boolean hasSmoke(Hex hex) {
        return Items.any(smoke, cloud -> cloud.hex().equals(hex));
    }

    public void laySmoke(Army army, Hex hex, int turns) {
        smoke.add(new BattleState.Smoke(hex, turn() + turns - 1, army.id()));
        sightChanged();
    }

    public void thinSmoke() {
        smoke.removeIf(cloud -> cloud.lastTurn() <= turn());
        sightChanged();
    }

    public boolean isLit(Hex hex) {
        return lit.contains(hex);
    }

    /** Nobody has looked by it yet. */
    public void light(Army army, Area ground) {
        lit = lit.plus(ground);
        army.hq().intelligence().lit(ground);
        sightChanged();
    }

    private void sightChanged() {
        sight = theatre.sight(turn(), smokeWhere(cloud -> true), lit);
        unreadSmoke.addAll(armies);
        armies.forEach(army -> army.spotting().sightChanged());
    }

    private Area smokeWhere(Predicate<BattleState.Smoke> test) {
        return Area.of(Items.map(Items.where(smoke, test), BattleState.Smoke::hex));
    }

    /** Both sides look at everything. */
    public void lookAround() {
        for (Army army : armies) {
            noticeSmokeAndLight(army, army.roster().all());
            army.spotting().lookAround();
            new WireParties(this, army).look(army.roster().all());
        }
    }

    /** New smoke hides some units. No estimate improves here, as the smoke itself may be unseen. */
    public void smokeLaid() {
        for (Army army : armies) {
            noticeSmokeAndLight(army, army.roster().all());
            army.spotting().lookAt(enemyOf(army).roster().all());
        }
    }

    /** Some units of a side have moved, changed or gone: each side sees what that lets it. */
    public void changed(Army army, List<Unit> units) {
        noticeSmokeAndLight(army, unreadSmoke.contains(army) ? army.roster().all() : units);
        army.spotting().lookFrom(units);
        new WireParties(this, army).look(units);
        enemyOf(army).spotting().lookAt(units);
    }

    /** A side knows of the smoke and light that it made, and of that which it has seen. */
    private void noticeSmokeAndLight(Army army, List<Unit> units) {
        unreadSmoke.remove(army);
        Intelligence known = army.hq().intelligence();
        if (!lit.isEmpty()) {
            known.sawLit(lit.minus(known.light()).where(hex -> units.stream().anyMatch(unit -> sees(unit, hex))));
        }
        if (!smoke.isEmpty() || !known.smoke().isEmpty()) {
            known.knowSmoke(smokeWhere(cloud -> cloud.side().equals(army.id())
                    || known.smoke().contains(cloud.hex())
                    || Items.any(units, unit -> sees(unit, cloud.hex()))));
        }
    }
}
