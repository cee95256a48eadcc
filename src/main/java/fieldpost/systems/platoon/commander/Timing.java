package fieldpost.systems.platoon.commander;

import fieldpost.engine.Appointment;
import fieldpost.engine.map.Area;
import fieldpost.systems.common.rules.Mission;
import fieldpost.systems.platoon.commander.Intention.Why;
import fieldpost.systems.platoon.rules.OpsheetType;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.rules.UnitKind;
import fieldpost.systems.platoon.staff.Headquarters;
import fieldpost.systems.platoon.staff.SpanOfCommand;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Decides for each of a formation's waves whether it attacks now, holds its goal, or waits. */
record Timing(Briefing briefing, Decision decision) {

    /** With so few turns in hand after the march, an attack cannot be put off. */
    private static final double LAST_CHANCE = 6;

    // Shares of a wave's strength.
    private static final double VANGUARD = 0.2;
    private static final double BULK = 0.7;

    /** Of all the enemy that may come, the part that a garrison must match to need no help yet. */
    private static final double A_GARRISON = 0.3;

    // Odds.
    private static final double WORTH_ITS_PLACE = 0.5;
    private static final double STRONGER = 1.5;
    private static final double HOPELESS = 0.4;
    private static final double DOUBTFUL = 0.8;
    private static final double GOOD_ODDS = 1.3;
    private static final double OVERWHELMING = 2.5;

    /** Troops that come within so many turns of each other fight together. */
    private static final double TOGETHER = 1.5;

    /** The main one first. */
    List<Intention> intentions() {
        List<Intention> intentions = new ArrayList<>();
        for (Wave wave : decision.wavesOf(briefing.seat())) {
            Prospect prospect = decision.prospectOf(wave);
            Why why = prospect.goal().isExit()
                    ? Why.WAY_OUT
                    : prospect.tenure() == Prospect.Tenure.OURS
                            ? whileOurs(wave, prospect)
                            : whileNotOurs(wave, prospect);
            intentions.add(new Intention(prospect.goal(), wave.units(), why));
        }
        List<Unit> reserve = decision.reserveOf(briefing.seat());
        if (!reserve.isEmpty()) {
            boolean isTold = briefing.missionOf(briefing.seat())
                    .filter(mission -> mission.task() != Mission.Task.ATTACK)
                    .isPresent();
            intentions.add(new Intention(null, reserve, isTold ? Why.TOLD_TO_STAY : Why.IN_RESERVE));
        }
        Carriers carriers = new Carriers(briefing.hq());
        List<Unit> spare = carriers.spare(
                briefing.seat(),
                intentions.stream()
                        .flatMap(intention -> intention.units().stream())
                        .toList());
        intentions.replaceAll(intention -> with(intention, carriers.goingWith(intention.units())));
        if (!intentions.isEmpty()) {
            intentions.set(0, withFollowers(with(intentions.get(0), spare)));
        }
        return intentions;
    }

    /** Headquarters, and observers that need an opsheet, go with the main body. */
    private Intention withFollowers(Intention main) {
        Headquarters hq = briefing.hq();
        List<Unit> followers = hq.roster()
                .of(
                        briefing.seat(),
                        unit -> SpanOfCommand.counts(unit)
                                && unit.kind() == UnitKind.OBSERVER
                                && (!hq.roamsFree(unit)
                                        || hq.side().establishment().isHq(unit)
                                        || briefing.plays(Appointment.Manner.EASY)));
        return with(main, followers);
    }

    private static Intention with(Intention intention, List<Unit> more) {
        return intention.of(
                Stream.concat(intention.units().stream(), more.stream()).toList());
    }

    /** A place has room for only so many, so later waves stay back while those in it can hold. */
    private Why whileOurs(Wave wave, Prospect prospect) {
        double colleagues = colleaguesAt(wave);
        if (isWithin(1, wave, prospect)) {
            return Why.IN_POSSESSION;
        } else if (colleagues == 0) {
            return Why.UNGUARDED;
        } else if (isUnder(OpsheetType.ATTACK, wave, prospect)) {
            return Why.UNDER_WAY;
        } else if (!canWait()) {
            return Why.NOTHING_TO_WAIT_FOR;
        } else if (isStillToArrive(wave)) {
            return Why.STILL_TO_ARRIVE;
        } else if (colleagues >= Math.max(prospect.seen(), A_GARRISON * prospect.expected())) {
            return Why.BEHIND_COLLEAGUE;
        }
        return isScattered(wave) ? Why.GATHERING : Why.RELIEF;
    }

    private Why whileNotOurs(Wave wave, Prospect prospect) {
        boolean attacks = isUnder(OpsheetType.ATTACK, wave, prospect);
        boolean isIn = isWithin(0, wave, prospect);
        double strength = wave.strengthWithin(wave.turnsFor(VANGUARD) + TOGETHER);
        double odds = (strength + colleaguesAt(wave)) / (prospect.present() + 0.1);
        if (isIn && !attacks) {
            return Why.HANGING_ON;
        } else if (attacks && (odds > HOPELESS || isIn)) {
            return Why.UNDER_WAY;
        } else if (!canWait()) {
            return Why.NOTHING_TO_WAIT_FOR;
        } else if (isStillToArrive(wave)) {
            return Why.STILL_TO_ARRIVE;
        } else if (prospect.goal().turnsLeft() <= wave.turnsFor(VANGUARD) + LAST_CHANCE) {
            return Why.LAST_CHANCE;
        } else if (isBehindAnotherAttack(wave, prospect)) {
            return Why.BEHIND_COLLEAGUE;
        } else if (odds >= OVERWHELMING) {
            return Why.ODDS;
        } else if (prospect.isARace()) {
            return Why.RACE;
        } else if (isScattered(wave)) {
            return Why.GATHERING;
        } else if (prospect.tenure() == Prospect.Tenure.CONTESTED) {
            return Why.RELIEF;
        } else if (!isHelpComing(wave)) {
            return odds >= GOOD_ODDS ? Why.ODDS : Why.NOTHING_TO_WAIT_FOR;
        }
        return withHelpComing(wave, prospect, odds);
    }

    /** To go alone or to wait is the closest choice that it has, so it is rehearsed if enough of the enemy is known. */
    private Why withHelpComing(Wave wave, Prospect prospect, double odds) {
        if (prospect.seen() > prospect.suspected()
                && odds >= DOUBTFUL
                && wave.turnsFor(BULK) <= AttackRehearsal.TURNS / 2.0) {
            return new AttackRehearsal(briefing, decision)
                            .succeeds(new Intention(prospect.goal(), wave.units(), Why.ODDS))
                    ? Why.REHEARSED_WELL
                    : Why.REHEARSED_BADLY;
        }
        return odds >= GOOD_ODDS ? Why.ODDS : Why.AWAITING_COLLEAGUE;
    }

    private boolean isStillToArrive(Wave wave) {
        return wave.units().size() > 1
                && wave.units().stream().allMatch(unit -> unit.isDue() && unit.arrives() > briefing.now())
                && briefing.hq().rules().command().opsheetsWait();
    }

    /** Order cards are too few to spend on waiting, and the easy opponent does not think of it. */
    private boolean canWait() {
        return !briefing.hq().rules().command().byCards() && !briefing.plays(Appointment.Manner.EASY);
    }

    private boolean isScattered(Wave wave) {
        double bulk = wave.turnsFor(BULK);
        return bulk - wave.turnsFor(VANGUARD) > TOGETHER
                && bulk + LAST_CHANCE / 2 < decision.goalOf(wave).turnsLeft();
    }

    private static boolean isWithin(int hexes, Wave wave, Prospect prospect) {
        return wave.units().stream()
                .anyMatch(unit -> unit.isOnMap() && prospect.goal().area().distanceTo(unit.hex()) <= hexes);
    }

    /** Whether most of a wave has an opsheet of some type for its goal. */
    private boolean isUnder(OpsheetType type, Wave wave, Prospect prospect) {
        List<Unit> under = wave.units().stream()
                .filter(unit -> briefing.planOf(unit)
                        .filter(plan -> plan.type() == type
                                && plan.sheet()
                                        .objectiveArea()
                                        .overlaps(prospect.goal().area()))
                        .isPresent())
                .toList();
        return 2 * Strength.of(under) > wave.strength();
    }

    private Stream<Wave> others(Wave wave) {
        return decision.wavesAt(wave.goal()).stream()
                .filter(other -> !other.formation().equals(wave.formation()));
    }

    /** The strength that other formations have on the spot. */
    private double colleaguesAt(Wave wave) {
        Area goal = decision.goalOf(wave).area();
        return Strength.of(others(wave)
                .flatMap(other -> other.units().stream())
                .filter(unit -> unit.isOnMap() && goal.distanceTo(unit.hex()) <= Appreciation.AT_THE_GOAL)
                .toList());
    }

    /** To pass through an attack would bring it to a halt, so one that is fresh or much stronger is left to go on. */
    private boolean isBehindAnotherAttack(Wave wave, Prospect prospect) {
        return others(wave).anyMatch(other -> {
            double share = other.strengthWithin(wave.turnsFor(0.5) + TOGETHER) / wave.strength();
            if (isUnder(OpsheetType.ATTACK, other, prospect)) {
                return share > (isFresh(other) ? WORTH_ITS_PLACE : STRONGER);
            }
            return briefing.isFree(other.formation())
                    && other.rank() < wave.rank()
                    && !isWithin(0, other, prospect)
                    && share > STRONGER;
        });
    }

    private boolean isFresh(Wave attack) {
        return attack.units().stream()
                .flatMap(unit -> briefing.planOf(unit).stream())
                .anyMatch(plan -> plan.since() + LAST_CHANCE > briefing.hq().turn());
    }

    private boolean isHelpComing(Wave wave) {
        return others(wave)
                .anyMatch(other -> other.strength() > wave.strength() / 2
                        && other.turnsFor(0.5) > wave.turnsFor(0.5) + TOGETHER
                        && other.turnsFor(0.5) + LAST_CHANCE / 2
                                < decision.goalOf(wave).turnsLeft());
    }
}
