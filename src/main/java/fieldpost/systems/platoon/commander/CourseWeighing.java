package fieldpost.systems.platoon.commander;

import fieldpost.systems.platoon.rules.PlatoonNumber;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** Reckons, without playing it, how likely a course of action is to win. */
final class CourseWeighing {

    /** What troops that are in position count for, beside those that must attack them. */
    private static final double DEFENDER = 1.5;

    /** The power of the odds by which a fight is won: concentration pays more than in proportion. */
    private static final double DECISIVENESS = 2.5;

    /** The turns that a fight for a place takes. Those who come later count for less. */
    private static final double FIGHT = 4;

    /** What is left of a troop's use for each turn that it marches past its nearest goal. */
    private static final double DETOUR = 0.95;

    // The turns that pass before new orders take effect.
    private static final double DELAY = 2;
    private static final double DELAY_IN_CONTACT = 4;

    /** Troops within so many turns of a goal are at it. */
    private static final double IN_PLACE = 1.5;

    /** The part of the strength at a goal that also fights for a lesser one beside it. */
    private static final double SUPPORT = 0.3;

    /** With less strength than this, even a place that the enemy neglects is not safe. */
    private static final double A_GUARD = 2;

    /** For each point of strength that is engaged, how many steps better the winner of a fight comes off than its loser. */
    private static final double EXCHANGE = 0.4;

    // In chances of winning, the cost of changing the whole side's orders, of changing any in one company, of parting a
    // company, and of sending one
    // more formation onto the same ground.
    private static final double UPHEAVAL = 0.15;
    private static final double REORDERING = 0.012;
    private static final double PARTING = 0.004;
    private static final double MIXING = 0.015;

    /** Beside other changes of orders, since a failure is declared at once. */
    private static final double BREAKING_OFF = 0.4;

    private final Briefing briefing;
    private final List<Prospect> prospects;
    private final List<Troop> troops;
    private final double allPoints;
    private final double allStrength;
    private final int companies;

    /** By goal, the better ones whose troops are near enough to fight for it too. */
    private final List<List<Integer>> neighbours;

    /** By troop and goal, the strength that it brings there in time. */
    private final double[][] brought;

    CourseWeighing(Briefing briefing, List<Prospect> prospects, List<Troop> troops) {
        this.briefing = briefing;
        this.prospects = prospects;
        this.troops = troops;
        allPoints = prospects.stream().mapToInt(each -> each.goal().points()).sum();
        allStrength = 1 + troops.stream().mapToDouble(Troop::strength).sum();
        companies = troops.stream().mapToInt(Troop::company).max().orElse(0) + 1;
        neighbours = IntStream.range(0, prospects.size())
                .mapToObj(goal -> IntStream.range(0, goal)
                        .filter(other -> prospects
                                        .get(other)
                                        .goal()
                                        .area()
                                        .distanceTo(prospects
                                                .get(goal)
                                                .goal()
                                                .area()
                                                .centre())
                                <= Appreciation.AT_THE_GOAL)
                        .boxed()
                        .toList())
                .toList();
        brought = troops.stream()
                .map(troop -> IntStream.range(0, prospects.size())
                        .mapToDouble(goal -> brought(troop, goal))
                        .toArray())
                .toArray(double[][]::new);
    }

    private double brought(Troop troop, int goal) {
        boolean waits = goal != troop.present()
                && briefing.hq().rules().command().delaysOrdersOf(briefing.hq().turn());
        double delay = troop.isEngaged() ? DELAY_IN_CONTACT : DELAY;
        double turns = troop.turns().get(goal) + (waits && troop.unit().isOnMap() ? delay : 0);
        int turnsLeft = prospects.get(goal).goal().turnsLeft();
        double inTime = turns < 1 ? 1 : (turnsLeft - turns + 0.5) / Math.min(FIGHT, turnsLeft);
        return inTime <= 0
                ? 0
                : troop.strength()
                        * Math.min(1, inTime)
                        * Math.pow(DETOUR, troop.turns().get(goal) - Collections.min(troop.turns()));
    }

    /** The chance of winning, less what the course costs in changed orders and mixed commands. */
    double merit(Course course) {
        double[] line = new double[prospects.size()];
        double[] weapons = new double[prospects.size()];
        double[] inPlace = new double[prospects.size()];
        int[] goalsOfCompany = new int[companies];
        int[] formationsAtGoal = new int[prospects.size()];
        BitSet reordered = new BitSet();
        double cost = 0;
        for (int each = 0; each < troops.size(); each++) {
            Troop troop = troops.get(each);
            int goal = course.goals().get(each);
            if (goal != Course.RESERVE) {
                (troop.unit().kind().isSupportWeapon() ? weapons : line)[goal] += brought[each][goal];
                inPlace[goal] += troop.turns().get(goal) <= IN_PLACE ? troop.strength() : 0;
                formationsAtGoal[
                        neighbours.get(goal).isEmpty()
                                ? goal
                                : neighbours.get(goal).get(0)] |= 1 << troop.formation();
            }
            if (goal != troop.present() && troop.present() != Course.RESERVE) {
                reordered.set(troop.company());
                double hardship = goal == Course.RESERVE ? BREAKING_OFF : troop.isEngaged() ? 2 : 1;
                cost += UPHEAVAL * hardship * troop.strength() / allStrength;
            }
            goalsOfCompany[troop.company()] |= 1 << (goal + 1);
        }
        // Weapons hold ground, but take none without infantry or tanks.
        double[] strengths = IntStream.range(0, prospects.size())
                .mapToDouble(goal -> line[goal]
                        + (prospects.get(goal).tenure() == Prospect.Tenure.OURS
                                ? weapons[goal]
                                : Math.min(weapons[goal], line[goal])))
                .toArray();
        return chanceOfWinning(strengths, inPlace)
                - cost
                - REORDERING * reordered.cardinality()
                - PARTING * beyondOne(goalsOfCompany)
                - MIXING * beyondOne(formationsAtGoal);
    }

    /** Of some sets of bits, how many bits they have in all beyond one each. */
    private static int beyondOne(int[] sets) {
        int more = 0;
        for (int set : sets) {
            more += Math.max(0, Integer.bitCount(set) - 1);
        }
        return more;
    }

    /** The margin of points is taken to vary as a bell curve does, so the places that decide the battle count most. */
    private double chanceOfWinning(double[] strengths, double[] inPlace) {
        int pointsAStep = briefing.theatre().number(PlatoonNumber.STEP_LOST);
        double margin = 0;
        double variance = Math.pow(0.2 * allPoints, 2) + Math.pow(0.1 * pointsAStep * allStrength, 2);
        for (int goal = 0; goal < prospects.size(); goal++) {
            Prospect prospect = prospects.get(goal);
            double support = 0;
            for (int other : neighbours.get(goal)) {
                support += SUPPORT * strengths[other];
            }
            double wins = chanceInAFight(prospect, strengths[goal] + support, inPlace[goal]);
            double holds =
                    Math.min(1, strengths[goal] / A_GUARD) * (prospect.unopposed() + (1 - prospect.unopposed()) * wins);
            double engaged = (1 - prospect.unopposed()) * Math.min(strengths[goal], prospect.expected());
            // At an exit only those score who go there, and the enemy gains nothing by it.
            double share = prospect.goal().isExit() ? 2 * holds * strengths[goal] / allStrength : 2 * holds - 1;
            margin += prospect.goal().points() * share + pointsAStep * engaged * (wins - 0.5) * EXCHANGE;
            variance += 4.0 * prospect.goal().points() * prospect.goal().points() * holds * (1 - holds);
        }
        double spread = margin / Math.sqrt(variance);
        // The second term tells courses apart when the battle seems already won or lost.
        return 1 / (1 + Math.exp(-1.7 * spread)) + 0.05 * margin / allPoints;
    }

    private static double chanceInAFight(Prospect prospect, double strength, double inPlace) {
        double held = Math.min(1, inPlace / (0.2 * prospect.expected() + 0.1));
        double position = switch (prospect.tenure()) {
            case OURS -> 1 + (DEFENDER - 1) * held;
            case CONTESTED -> 1;
            case THEIRS -> prospect.isFirstThere() ? DEFENDER : 1 / Math.sqrt(DEFENDER);
        };
        double odds = Math.pow(strength * position / (prospect.expected() + 0.1), DECISIVENESS);
        return odds / (1 + odds);
    }
}
