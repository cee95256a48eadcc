package fieldpost.systems.platoon.commander;

import static java.util.Comparator.comparingInt;

import fieldpost.engine.map.Area;
import fieldpost.engine.view.Contact;
import fieldpost.systems.platoon.commander.Prospect.Tenure;
import fieldpost.systems.platoon.rules.OpsheetType;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.rules.UnitKind;
import fieldpost.systems.platoon.staff.Headquarters;
import fieldpost.systems.platoon.staff.Plan;
import fieldpost.systems.platoon.staff.UnitTask;
import java.util.List;

/** Judges the situation: who holds each goal, and how much of the enemy is there or may come. */
final class Appreciation {

    /** An enemy so near to a goal is fighting for it. */
    static final int AT_THE_GOAL = 3;

    /** What is left of a belief in a contact, for each turn that it has not been seen. */
    private static final double FADING = 0.85;

    /** Battles are made to be fair and losses fall on both sides, so the enemy is taken to be nearly as strong. */
    private static final double PARITY = 0.9;

    // Parts of the enemy: the least that is still unseen; and of the unseen, what is in position already, and what may
    // come to the goal that draws him most, however many others there are.
    private static final double LEAST_UNSEEN = 0.1;
    private static final double IN_POSITION = 0.35;
    private static final double CONCENTRATION = 0.45;

    /** The chance that he leaves alone a goal that does not draw him at all. It is less in his own half. */
    private static final double NEGLECT = 0.8;

    private static final double NEGLECT_AT_HOME = 0.5;

    /** With fewer turns left, not all of those who are on their way will arrive. */
    private static final double TIME_TO_COME = 6;

    private static final double A_MOVE = UnitKind.INFANTRY.pace();
    private static final double A_PLATOON = 5;

    private final Briefing briefing;
    private final Headquarters hq;
    private final List<Goal> goals;
    private final double unseen;

    Appreciation(Briefing briefing) {
        this.briefing = briefing;
        hq = briefing.hq();
        goals = Goal.of(briefing);
        double whole = PARITY * Strength.of(briefing.troops());
        double known = hq.intelligence().contacts().stream()
                .mapToDouble(this::believed)
                .sum();
        unseen = Math.max(LEAST_UNSEEN * whole, whole - known);
    }

    /** In the order of their worth. */
    List<Prospect> prospects() {
        double all = goals.stream().mapToDouble(this::lure).sum();
        double most = goals.stream().mapToDouble(this::lure).max().orElseThrow();
        return goals.stream()
                .map(goal -> prospect(goal, lure(goal) / all, lure(goal) / most))
                .toList();
    }

    private Prospect prospect(Goal goal, double share, double keenness) {
        double seen = 0;
        double approaching = 0;
        for (Contact contact : hq.intelligence().contacts()) {
            if (goal.area().distanceTo(contact.hex()) <= AT_THE_GOAL) {
                seen += believed(contact);
            } else {
                double pulls =
                        goals.stream().mapToDouble(each -> pull(each, contact)).sum();
                approaching += believed(contact) * pull(goal, contact) / pulls;
            }
        }
        Tenure tenure = tenureOf(goal);
        double hidden = unseen * Math.max(share, CONCENTRATION * keenness);
        double suspected = tenure == Tenure.OURS ? 0 : IN_POSITION * hidden;
        double expected =
                seen + suspected + (hidden - suspected + approaching) * Math.min(1, goal.turnsLeft() / TIME_TO_COME);
        if (tenure == Tenure.THEIRS && isBehindAnother(goal)) {
            return new Prospect(goal, tenure, seen, suspected, 2 * expected, 0, depthOf(goal));
        }
        double neglect = tenure == Tenure.THEIRS && depthOf(goal) > Prospect.MIDDLE + Prospect.NO_MANS_LAND
                ? NEGLECT_AT_HOME
                : NEGLECT;
        double unopposed = neglect * (1 - keenness) * Math.exp(-seen / A_PLATOON);
        return new Prospect(goal, tenure, seen, suspected, expected, unopposed, depthOf(goal));
    }

    /** Whether the way to a goal leads through another in the enemy's half that is still to be taken. */
    private boolean isBehindAnother(Goal goal) {
        return briefing.troops().stream()
                .min(comparingInt(unit -> goal.area().distanceTo(unit.hex())))
                .map(unit -> Area.of(new Ground(briefing).approach(goal.area(), unit)))
                .filter(way -> goals.stream()
                        .anyMatch(other -> !other.equals(goal)
                                && other.area().overlaps(way)
                                && tenureOf(other) != Tenure.OURS
                                && (depthOf(other) > Prospect.MIDDLE
                                        || !hq.intelligence().in(other.area()).isEmpty())))
                .isPresent();
    }

    /** From 0 at the side's base to 1 at the enemy's. */
    private double depthOf(Goal goal) {
        double fromUs = goal.area().distanceTo(hq.side().base()) + 1;
        return fromUs / (fromUs + goal.area().distanceTo(hq.side().front()) + 1);
    }

    private double believed(Contact contact) {
        int age = contact.current() ? 0 : Math.max(0, hq.turn() - contact.lastSeenTurn());
        return Strength.of(contact) * Math.pow(FADING, age);
    }

    /** How much a goal draws the enemy: by its worth, and less if it lies far behind the side's own lines. */
    private double lure(Goal goal) {
        return Math.pow(goal.points(), 1.5) * Math.pow(Math.min(1, 2 * depthOf(goal)), 2);
    }

    private double pull(Goal goal, Contact contact) {
        return goal.points() / Math.pow(1 + goal.area().distanceTo(contact.hex()) / A_MOVE, 2);
    }

    private Tenure tenureOf(Goal goal) {
        boolean isEntered = hq.roster().in(goal.area()).stream().anyMatch(Unit::canHoldGround);
        if (!hq.intelligence().in(goal.area()).isEmpty()) {
            return isEntered ? Tenure.CONTESTED : Tenure.THEIRS;
        } else if (isEntered) {
            return isBeingSearched(goal) ? Tenure.CONTESTED : Tenure.OURS;
        }
        boolean isBeside = hq.turn() == 0
                && briefing.troops().stream()
                        .anyMatch(unit -> unit.isOnMap() && goal.area().distanceTo(unit.hex()) <= 1);
        return isBeside ? Tenure.OURS : Tenure.THEIRS;
    }

    /** Until an attack has looked into all of its cover, an enemy may lie hidden there and deny it. */
    private boolean isBeingSearched(Goal goal) {
        List<Plan> inside = hq.roster().in(goal.area()).stream()
                .flatMap(unit -> hq.plans().of(unit).stream())
                .distinct()
                .toList();
        return hq.turn() > 0
                && !inside.isEmpty()
                && goal.area().size() <= UnitTask.SEARCHABLE
                && inside.stream()
                        .allMatch(plan -> plan.type() == OpsheetType.ATTACK
                                && goal.area().stream()
                                        .anyMatch(hex -> !plan.hasSwept(hex)
                                                && plan.zone().contains(hex)
                                                && hq.theatre().cover(hex).shelter() > 0));
    }
}
