package fieldpost.systems.common.commander;

import fieldpost.engine.map.Area;
import fieldpost.systems.common.commander.CommonBriefing.Prize;
import fieldpost.systems.common.commander.CommonBriefing.Troop;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Shares troops out among prizes, for the most points that can be expected. It takes a few plain courses, and improves
 * the best of them one troop at a time. A course gives each troop the index of its prize.
 */
final class TroopAllotment {
    private static final int COURSES_IMPROVED = 3;
    private static final int PASSES = 3;

    /** What a troop that arrives in the last turn has lost of its use. */
    private static final double LATENESS = 0.5;

    /** A troop counts for more where it is already bound, so that a plan is not changed for a trifle. */
    private static final double STEADINESS = 1.4;

    /** What is left of an attack's power for a second prize. */
    private static final double FOLLOW_ON = 0.5;

    private final List<Candidate> troops;
    private final List<PrizeOutlook> outlooks;
    private final SystemDoctrine doctrine;
    private final double[][] turns;
    private final double[][] power;
    private final boolean[][] leadsOn;

    /** A troop, with the prizes to which it may be sent: one at least. */
    record Candidate(Troop troop, List<Prize> open) {}

    TroopAllotment(SystemDoctrine doctrine, List<Candidate> troops, List<PrizeOutlook> outlooks) {
        CommonBriefing briefing = doctrine.briefing();
        this.troops = troops;
        this.outlooks = outlooks;
        this.doctrine = doctrine;
        turns = new double[troops.size()][outlooks.size()];
        power = new double[troops.size()][outlooks.size()];
        for (int index = 0; index < troops.size(); index++) {
            Troop troop = troops.get(index).troop();
            for (int prize : openTo(index).toArray()) {
                Area area = areaOf(prize);
                turns[index][prize] = briefing.turnsTo(troop, area);
                double late = turns[index][prize] / briefing.turnsLeft();
                double steadiness = briefing.goalOf(troop).overlaps(area) ? STEADINESS : 1;
                power[index][prize] = late > 1 ? 0 : troop.power() * (1 - LATENESS * late) * steadiness;
            }
        }
        leadsOn = new boolean[outlooks.size()][outlooks.size()];
        double pace = troops.stream()
                .mapToDouble(each -> each.troop().pace())
                .average()
                .orElse(1);
        for (int first = 0; first < outlooks.size(); first++) {
            for (int second = 0; second < outlooks.size(); second++) {
                double onward = areaOf(second).distanceTo(areaOf(first).centre()) / pace;
                leadsOn[first][second] = !outlooks.get(first).isOurs()
                        && briefing.isOnFarSide(areaOf(first))
                        && soonest(first) + 1 + onward <= briefing.turnsLeft();
            }
        }
    }

    private Area areaOf(int prize) {
        return outlooks.get(prize).prize().area();
    }

    private IntStream openTo(int troop) {
        return IntStream.range(0, outlooks.size()).filter(prize -> isOpen(troop, prize));
    }

    private boolean isOpen(int troop, int prize) {
        return troops.get(troop).open().contains(outlooks.get(prize).prize());
    }

    private double soonest(int prize) {
        return IntStream.range(0, troops.size())
                .filter(troop -> isOpen(troop, prize))
                .mapToDouble(troop -> turns[troop][prize])
                .min()
                .orElse(Double.POSITIVE_INFINITY);
    }

    /** Each troop for the prize that is nearest to it, whatever the odds. */
    int[] piecemeal() {
        return IntStream.range(0, troops.size())
                .map(troop -> openTo(troop)
                        .boxed()
                        .min(Comparator.comparingDouble(prize -> turns[troop][prize]))
                        .orElseThrow())
                .toArray();
    }

    int[] best() {
        int[] piecemeal = piecemeal();
        Stream<int[]> massed = IntStream.range(0, outlooks.size())
                .mapToObj(prize -> IntStream.range(0, troops.size())
                        .map(troop -> power[troop][prize] > 0 ? prize : piecemeal[troop])
                        .toArray());
        return Stream.concat(
                        Stream.of(piecemeal),
                        massed.sorted(Comparator.comparingDouble(course -> -points(course)))
                                .limit(COURSES_IMPROVED))
                .map(this::improved)
                .max(Comparator.comparingDouble(this::points))
                .orElseThrow();
    }

    private int[] improved(int[] start) {
        int[] best = start;
        double most = points(best);
        for (int step = 0; step < PASSES * troops.size(); step++) {
            int troop = step % troops.size();
            for (int prize = 0; prize < outlooks.size(); prize++) {
                int[] other = best.clone();
                other[troop] = prize;
                double points = power[troop][prize] > 0 ? points(other) : 0;
                if (points > most) {
                    best = other;
                    most = points;
                }
            }
        }
        return best;
    }

    private double points(int[] course) {
        double[] chances = chances(course);
        double points = 0;
        for (int prize = 0; prize < chances.length; prize++) {
            points += chances[prize] * outlooks.get(prize).worth();
        }
        for (int prize : course) {
            points += chances[prize] * outlooks.get(prize).prize().pointsEach();
        }
        return points;
    }

    /** Of holding each prize at the end: by those who are sent there, or by an attack that goes on from another. */
    double[] chances(int[] course) {
        double[] sent = new double[outlooks.size()];
        for (int troop = 0; troop < course.length; troop++) {
            sent[course[troop]] += power[troop][course[troop]];
        }
        double[] chances = new double[sent.length];
        for (int prize = 0; prize < sent.length; prize++) {
            double most = sent[prize];
            for (int first = 0; first < sent.length; first++) {
                most = Math.max(most, leadsOn[first][prize] ? FOLLOW_ON * sent[first] : 0);
            }
            chances[prize] = outlooks.get(prize).chance(most, doctrine.defendersEdge());
        }
        return chances;
    }
}
