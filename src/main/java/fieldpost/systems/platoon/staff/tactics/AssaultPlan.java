package fieldpost.systems.platoon.staff.tactics;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import fieldpost.engine.items.Items;
import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.map.PathFinder;
import fieldpost.engine.view.Contact;
import fieldpost.systems.platoon.rules.PlatoonNumber;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.staff.Headquarters;
import fieldpost.systems.platoon.staff.Intelligence;
import fieldpost.systems.platoon.staff.MovingStack;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;

/**
 * An assault as the staff plans it: who can gather next to the target and enter it together in this turn.
 *
 * @param available the weight of all that could have been asked
 */
record AssaultPlan(Team team, Hex target, Hex jumpOff, List<Unit> party, int available) {
    private static final int REACH = 4;

    // The odds wanted against an enemy that is unharmed, that has been under heavy fire, and that is seen to be shaken.
    private static final double AGAINST_FRESH = 2.2;
    private static final double AGAINST_POUNDED = 1.6;
    private static final double AGAINST_SHAKEN = 1.1;
    private static final double HEAVY_FIRE = 6;
    /** More than these odds, or so many units, would only get in each other's way. */
    private static final int AMPLE = 3;

    private static final int LARGEST_PARTY = 6;

    /** The most hexes under fire that a unit is asked to cross on its way in. */
    private static final int GAUNTLET = 2;

    private static final int SEARCH_PARTY = 7;
    private static final double EXPOSURE = 1.5;

    static AssaultPlan plan(Team team, Hex target) {
        Headquarters hq = team.hq();
        boolean isCover = hq.theatre().cover(target).shelter() > 0;
        List<Unit> candidates = team.line().stream()
                .filter(unit -> unit.hex().distanceTo(target) <= REACH
                        && team.phase().isStaffs(unit)
                        && team.mayAdvance(unit)
                        && !team.phase().awaitsOrders(unit))
                .sorted(comparing((Unit unit) -> unit.isVehicle() && isCover)
                        .thenComparingInt(unit -> unit.hex().distanceTo(target)))
                .toList();
        Area open = hq.boundaries().openTo(team.plan());
        Area unsearched = team.unsearched();
        return target.neighbours().stream()
                .filter(hex -> !candidates.isEmpty()
                        && open.contains(hex)
                        && !unsearched.contains(hex)
                        && hq.intelligence().at(hex).isEmpty())
                .map(hex -> new AssaultPlan(
                        team, target, hex, partyFrom(team, candidates, hex, target), Unit.weight(candidates)))
                .max(comparing(AssaultPlan::hasOdds).thenComparingDouble(AssaultPlan::merit))
                .orElse(new AssaultPlan(team, target, target, List.of(), 0));
    }

    private static List<Unit> partyFrom(Team team, List<Unit> candidates, Hex jumpOff, Hex target) {
        Headquarters hq = team.hq();
        double enough = Math.max(SEARCH_PARTY, AMPLE * opposition(hq, target));
        List<Unit> inTheWay = hq.roster().near(jumpOff, 0, unit -> !candidates.contains(unit));
        int room = hq.theatre().number(PlatoonNumber.STACKING) - Unit.steps(inTheWay);
        List<Unit> party = new ArrayList<>();
        for (Unit unit : candidates) {
            if (Unit.weight(party) < enough
                    && party.size() + inTheWay.size() < LARGEST_PARTY
                    && Unit.steps(party) + unit.steps() <= room
                    && canGetIn(team, unit, jumpOff, target)) {
                party.add(unit);
            }
        }
        return party;
    }

    private static boolean canGetIn(Team team, Unit unit, Hex jumpOff, Hex target) {
        MovingStack stride =
                MovingStack.of(team.hq(), List.of(unit), team.plan().isCautious());
        if (stride.cost(jumpOff, target) == PathFinder.BARRED
                || unit.hex().distanceTo(jumpOff) > REACH
                || 2 * unit.hex().distanceTo(jumpOff) > unit.allowance().left()) {
            return false;
        }
        List<Hex> way = unit.isAt(jumpOff)
                ? List.of()
                : new March(team.phase(), unit)
                        .wayTo(Area.of(jumpOff), REACH, stride.effortLeftBefore(jumpOff, target));
        return (unit.isAt(jumpOff) || way.contains(jumpOff))
                && !way.contains(target)
                && stride.reach(Items.join(way, List.of(target))) > way.size()
                && Items.count(way, hex -> isSwept(team.hq(), hex)) <= GAUNTLET;
    }

    /** Whether a spotted enemy that is not shaken could fire on a hex. */
    private static boolean isSwept(Headquarters hq, Hex hex) {
        Intelligence known = hq.intelligence();
        return known.anyNear(
                hex,
                REACH,
                contact -> contact.current()
                        && !known.isShaken(contact.hex())
                        && known.sight().isClear(contact.hex(), hex));
    }

    /** Strength counts for it, and each hex that must be crossed under the enemy's eyes against it. */
    private double merit() {
        return Unit.weight(party) - EXPOSURE * Items.sum(Items.distinct(party, Unit::hex), jumpOff::distanceTo);
    }

    /** The enemy believed to be in a hex, and a part of his neighbours, who will fire on the approach. */
    private static double opposition(Headquarters hq, Hex target) {
        List<Contact> neighbours =
                hq.intelligence().near(target, 1, contact -> !contact.hex().equals(target));
        return Intelligence.weight(hq.intelligence().at(target)) + Intelligence.weight(neighbours) / 4.0;
    }

    /** Whether some units are enough to be worth bringing up for an assault. */
    static boolean mightDo(Headquarters hq, List<Unit> units, Hex target) {
        return hq.intelligence().at(target).isEmpty() || Unit.weight(units) >= AGAINST_SHAKEN * opposition(hq, target);
    }

    /** Whether some units could assault without waiting for their fire to tell. */
    static boolean outnumber(Headquarters hq, List<Unit> units, Hex target) {
        return Unit.weight(units) >= AGAINST_FRESH * opposition(hq, target);
    }

    boolean hasOdds() {
        Intelligence known = team.hq().intelligence();
        if (wantsInfantry()) {
            return false;
        } else if (known.at(target).isEmpty()) {
            return canSearch(party);
        }
        return isEnough(
                party,
                known.isShaken(target) || isSilent(known)
                        ? AGAINST_SHAKEN
                        : known.pounding(target) >= HEAVY_FIRE ? AGAINST_POUNDED : AGAINST_FRESH);
    }

    /** Where the enemy has been seen nearby, a lone platoon waits for another if there is one. */
    private boolean canSearch(List<Unit> units) {
        boolean isSuspect = team.hq().intelligence().knowsOfEnemyWithin(target, GAUNTLET);
        return isEnough(units, 0)
                && Unit.weight(units) >= Math.min(SEARCH_PARTY, isSuspect ? available : available / 2);
    }

    /** Tanks do not go in among unbroken infantry in cover alone, nor search cover while their own infantry is near. */
    private boolean wantsInfantry() {
        Headquarters hq = team.hq();
        if (party.isEmpty()
                || !Items.all(party, Unit::isVehicle)
                || hq.theatre().cover(target).shelter() == 0) {
            return false;
        }
        List<Contact> there = hq.intelligence().at(target);
        return there.isEmpty()
                ? team.hasInfantryWithin(target, 2 * REACH)
                : Items.any(there, new StandingGround(hq, party.get(0))::isInfantryInCover);
    }

    /** An enemy that has not shown himself for a whole turn may well have gone. */
    private boolean isSilent(Intelligence known) {
        return Items.all(
                known.at(target), contact -> contact.lastSeenTurn() < team.hq().turn() - 1);
    }

    /** Whether the party could do without a unit, if its fire were to shake the enemy. */
    boolean canSpare(Unit unit) {
        return isEnough(party.stream().filter(other -> !other.equals(unit)).toList(), AGAINST_SHAKEN);
    }

    private boolean isEnough(List<Unit> units, double wanted) {
        return !units.isEmpty()
                && !team.phase().isToBeShelled(target)
                && Unit.weight(units) >= wanted * opposition(team.hq(), target);
    }

    /** Gathers and goes in, if the odds allow; says whether the hex was entered. */
    boolean launch() {
        if (!hasOdds()) {
            return false;
        }
        StaffPhase phase = team.phase();
        for (List<Unit> stack : party.stream()
                .collect(groupingBy(unit -> List.of(unit.hex(), unit.isVehicle()), LinkedHashMap::new, toList()))
                .values()) {
            if (Items.all(stack, team::mayAdvance)) {
                new March(phase, stack).closingUp().to(Area.of(jumpOff));
            }
        }
        List<Unit> gathered = Items.where(party, unit -> unit.isAt(jumpOff) && team.mayAdvance(unit));
        boolean entered = false;
        boolean isSearch = team.hq().intelligence().at(target).isEmpty();
        if ((isSearch ? canSearch(gathered) : isEnough(gathered, 1))
                && 2 * Unit.weight(gathered) >= Unit.weight(party)) {
            boolean isUnseen = !team.hq().intelligence().seesEnemyAt(target);
            boolean canBeCareful = MovingStack.of(team.hq(), gathered, true).reach(List.of(target)) == 1;
            new March(phase, gathered)
                    .cautiously(isUnseen && canBeCareful)
                    .assaulting(true)
                    .closingUp()
                    .to(Area.of(target));
            entered = Items.any(gathered, unit -> unit.isAt(target));
        }
        party.forEach(phase::passWaypoints);
        party.stream()
                .filter(unit -> unit.allowance().spent() > 0 && phase.isEnemyWithin(unit, 2))
                .forEach(phase::goToGround);
        return entered;
    }
}
