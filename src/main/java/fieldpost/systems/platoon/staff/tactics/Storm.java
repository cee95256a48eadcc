package fieldpost.systems.platoon.staff.tactics;

import static java.util.Comparator.comparingInt;

import fieldpost.fog.Contact;
import fieldpost.map.Area;
import fieldpost.map.Hex;
import fieldpost.map.Paths;
import fieldpost.systems.platoon.rules.Figure;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.staff.Headquarters;
import fieldpost.systems.platoon.staff.Intelligence;
import fieldpost.systems.platoon.staff.Stride;
import java.util.ArrayList;
import java.util.List;

/**
 * An assault as the staff plans it: who can gather next to the target and enter it together in this turn.
 *
 * @param available the weight of all that could have been asked
 */
record Storm(Team team, Hex target, Hex jumpOff, List<Unit> party, int available) {
    private static final int REACH = 4;

    // The odds wanted against an enemy that is unharmed, that has been under heavy fire, and that is seen to be shaken.
    private static final double AGAINST_FRESH = 2.8;
    private static final double AGAINST_POUNDED = 2.0;
    private static final double AGAINST_SHAKEN = 1.3;
    private static final double HEAVY_FIRE = 6;
    /** More than these odds would only crowd the hex. */
    private static final int AMPLE = 4;

    private static final int SEARCH_PARTY = 10;

    static Storm plan(Team team, Hex target) {
        Headquarters hq = team.hq();
        List<Unit> candidates = team.line().stream()
                .filter(unit ->
                        unit.hex().distanceTo(target) <= REACH && team.phase().isStaffs(unit) && team.mayAdvance(unit))
                .sorted(comparingInt(unit -> unit.hex().distanceTo(target)))
                .toList();
        Area open = hq.boundaries().openTo(team.plan());
        return target.neighbours().stream()
                .filter(hex -> !candidates.isEmpty()
                        && open.contains(hex)
                        && hq.intelligence().at(hex).isEmpty())
                .map(hex ->
                        new Storm(team, target, hex, partyFrom(team, candidates, hex, target), Unit.weight(candidates)))
                .max(comparingInt((Storm storm) -> Unit.weight(storm.party))
                        .thenComparingInt(storm -> -storm.hexesToGather()))
                .orElse(new Storm(team, target, target, List.of(), 0));
    }

    private static List<Unit> partyFrom(Team team, List<Unit> candidates, Hex jumpOff, Hex target) {
        Headquarters hq = team.hq();
        double enough = Math.max(SEARCH_PARTY, AMPLE * opposition(hq, target));
        int room = hq.theatre().figure(Figure.STACKING)
                - Unit.steps(hq.roster().where(unit -> unit.isAt(jumpOff) && !candidates.contains(unit)));
        List<Unit> party = new ArrayList<>();
        for (Unit unit : candidates) {
            if (Unit.weight(party) < enough
                    && Unit.steps(party) + unit.steps() <= room
                    && canGetIn(team, unit, jumpOff, target)) {
                party.add(unit);
            }
        }
        return party;
    }

    private static boolean canGetIn(Team team, Unit unit, Hex jumpOff, Hex target) {
        Stride stride = Stride.of(team.hq(), List.of(unit), team.plan().sheet().isCautious());
        if (stride.cost(jumpOff, target) == Paths.BARRED
                || (unit.hex().distanceTo(jumpOff) > 1 && team.unsearched().contains(jumpOff))) {
            return false;
        }
        List<Hex> way = new ArrayList<>(
                unit.isAt(jumpOff) ? List.of() : new March(team.phase(), unit).wayTo(Area.of(jumpOff), REACH));
        boolean isWayRound = (unit.isAt(jumpOff) || way.contains(jumpOff)) && !way.contains(target);
        way.add(target);
        return isWayRound && stride.reach(way) == way.size();
    }

    private int hexesToGather() {
        return party.stream().mapToInt(unit -> unit.hex().distanceTo(jumpOff)).sum();
    }

    /** The enemy believed to be in a hex, and a part of his neighbours, who will fire on the approach. */
    private static double opposition(Headquarters hq, Hex target) {
        List<Contact> neighbours = hq.intelligence().contacts().stream()
                .filter(contact -> contact.hex().distanceTo(target) == 1)
                .toList();
        return Intelligence.weight(hq.intelligence().at(target)) + Intelligence.weight(neighbours) / 4.0;
    }

    static boolean isEnoughUnaided(Headquarters hq, List<Unit> units, Hex target) {
        return hq.intelligence().at(target).isEmpty() || Unit.weight(units) >= AGAINST_FRESH * opposition(hq, target);
    }

    boolean hasOdds() {
        Intelligence known = team.hq().intelligence();
        if (known.at(target).isEmpty()) {
            return !party.isEmpty() && Unit.weight(party) >= Math.min(SEARCH_PARTY, available / 2);
        }
        return hasOdds(
                party,
                known.isShaken(target)
                        ? AGAINST_SHAKEN
                        : known.pounding(target) >= HEAVY_FIRE ? AGAINST_POUNDED : AGAINST_FRESH);
    }

    boolean wouldHaveOddsIfShaken() {
        return hasOdds(party, AGAINST_SHAKEN);
    }

    private boolean hasOdds(List<Unit> units, double wanted) {
        return !units.isEmpty() && Unit.weight(units) >= wanted * opposition(team.hq(), target);
    }

    /** Gathers and goes in, if the odds allow; says whether the hex was entered. */
    boolean launch() {
        if (!hasOdds()) {
            return false;
        }
        Phase phase = team.phase();
        party.stream().filter(team::mayAdvance).forEach(unit -> new March(phase, unit).to(Area.of(jumpOff)));
        List<Unit> gathered = party.stream()
                .filter(unit -> unit.isAt(jumpOff) && team.mayAdvance(unit))
                .toList();
        boolean entered = false;
        if (hasOdds(gathered, team.hq().intelligence().at(target).isEmpty() ? 0 : 1)) {
            boolean isUnseen = !team.hq().intelligence().seesEnemyAt(target);
            boolean canBeCareful = Stride.of(team.hq(), gathered, true).reach(List.of(target)) == 1;
            new March(phase, gathered)
                    .cautiously(isUnseen && canBeCareful)
                    .assaulting(true)
                    .to(Area.of(target));
            entered = gathered.stream().anyMatch(unit -> unit.isAt(target));
        }
        party.stream()
                .filter(unit -> unit.spent() > 0 && phase.isEnemyWithin(unit, 2))
                .forEach(phase::deploy);
        return entered;
    }
}
