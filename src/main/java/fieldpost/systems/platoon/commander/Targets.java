package fieldpost.systems.platoon.commander;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.view.Contact;
import fieldpost.systems.platoon.rules.Cover;
import fieldpost.systems.platoon.rules.PlatoonNumber;
import fieldpost.systems.platoon.rules.ResultColumns;
import fieldpost.systems.platoon.rules.Theatre;
import fieldpost.systems.platoon.rules.UnitKind;
import fieldpost.systems.platoon.staff.Headquarters;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.Stream;

/** Where the enemy is believed to stand, and what shells or bombs on a hex could be expected to cost him. */
final class Targets {

    /** In steps lost, what a morale check is worth. */
    private static final double A_CHECK = 0.35;

    // The chance, for each turn, that an enemy who is lost from sight is still where he was.
    private static final double STAYS_IN_COVER = 0.8;
    private static final double STAYS_IN_THE_OPEN = 0.45;

    /** The part of what is suspected at a goal that is taken to lie in its own cover. */
    private static final double IN_THE_PLACE_ITSELF = 0.4;

    private static final double SUREST_GUESS = 0.7;
    private static final int USUAL_PLATOON = 4;
    private static final int USUAL_ARMOUR = 2;

    /** Enemies in one hex, and how likely they are to be there. */
    private record Target(UnitKind kind, double steps, double likelihood) {}

    private final Briefing briefing;
    private final List<Goal> goals;
    private final Theatre theatre;
    private final SortedMap<Hex, List<Target>> believed = new TreeMap<>();
    private final Map<List<Integer>, Double> lossesByColumn = new HashMap<>();

    Targets(Briefing briefing, List<Prospect> prospects, List<Intention> intentions) {
        this.briefing = briefing;
        goals = intentions.stream()
                .flatMap(intention -> Stream.ofNullable(intention.goal()))
                .toList();
        theatre = briefing.theatre();
        Headquarters hq = briefing.hq();
        for (Contact contact : hq.intelligence().contacts()) {
            boolean staysPut = theatre.cover(contact.hex()).shelter() > 0;
            int age = contact.current() ? 0 : Math.max(1, hq.turn() - contact.lastSeenTurn());
            add(
                    contact.hex(),
                    new Target(
                            UnitKind.of(contact).rough(),
                            contact.strength(),
                            Math.pow(staysPut ? STAYS_IN_COVER : STAYS_IN_THE_OPEN, age)));
        }
        for (Prospect prospect : prospects) {
            Area lairs = prospect.goal()
                    .area()
                    .where(hex -> theatre.cover(hex).shelter() > 0
                            && !believed.containsKey(hex)
                            && hq.roster().at(hex).isEmpty());
            // Where some have been seen, more are likely to lie beside them.
            double guessed = IN_THE_PLACE_ITSELF
                    * (prospect.suspected() + (prospect.tenure() == Prospect.Tenure.OURS ? 0 : prospect.seen() / 2));
            lairs.forEach(hex -> add(
                    hex,
                    new Target(
                            UnitKind.INFANTRY,
                            USUAL_PLATOON,
                            Math.min(SUREST_GUESS, guessed / lairs.size() / USUAL_PLATOON))));
        }
    }

    private void add(Hex hex, Target target) {
        if (target.likelihood() > 0) {
            believed.computeIfAbsent(hex, key -> new ArrayList<>()).add(target);
        }
    }

    List<Goal> goals() {
        return goals;
    }

    Set<Hex> hexes() {
        return believed.keySet();
    }

    /** Whether a hex is near the formation's troops or goals, clear of friends, and not barred by a boundary. */
    boolean mayFireOn(Hex hex) {
        Headquarters hq = briefing.hq();
        return hq.roster().near(hex, 1, unit -> true).isEmpty()
                && (goals.stream().anyMatch(goal -> goal.area().distanceTo(hex) <= FirePlan.REACH)
                        || !hq.roster()
                                .near(hex, FirePlan.REACH, briefing::commands)
                                .isEmpty())
                && hq.boundaries().objection(briefing.seat(), hex).isEmpty();
    }

    /** Of a battery's shoot, which falls at half its weight on the hexes around. */
    double shelling(Hex aim, double firepower) {
        double losses = burst(aim, firepower);
        for (Hex hex : aim.neighbours()) {
            losses += burst(hex, firepower / 2);
        }
        return losses;
    }

    /** On one hex, in steps. */
    double burst(Hex hex, double firepower) {
        List<Target> there = believed.getOrDefault(hex, List.of());
        double losses = 0;
        for (Target target : there) {
            double each = switch (target.kind()) {
                case VEHICLE -> onArmour(firepower) * target.steps();
                case GUN -> Math.min(1, onMen(hex, firepower, there)) * 2 * target.steps();
                default -> onMen(hex, firepower, there) * Math.max(0.7, target.steps() / USUAL_PLATOON);
            };
            losses += target.likelihood() * each;
        }
        return losses;
    }

    /** Men in cover are taken to have half dug in. */
    private double onMen(Hex hex, double firepower, List<Target> there) {
        Cover cover = theatre.cover(hex);
        boolean isCrowd = there.stream()
                        .mapToDouble(target -> target.kind() == UnitKind.INFANTRY ? target.steps() : 2 * target.steps())
                        .sum()
                > theatre.number(PlatoonNumber.CROWDED_ABOVE);
        int shift = theatre.tables().areaCover().in(cover)
                + (cover.shelter() > 0 ? theatre.number(PlatoonNumber.AREA_DUG_IN) / 2 : 0)
                + (isCrowd ? theatre.number(PlatoonNumber.CROWDED) : 0);
        return lossesByColumn.computeIfAbsent(List.of((int) firepower, shift), key -> {
            ResultColumns.Column column = theatre.tables().areaFire().find(firepower, shift);
            return mean((one, two) -> {
                int result = column.result(10 * one + two);
                return result == 0 ? 0 : A_CHECK + result - 1;
            });
        });
    }

    private double onArmour(double firepower) {
        int bonus = (int) firepower / theatre.number(PlatoonNumber.FIREPOWER_A_POINT) - USUAL_ARMOUR;
        return UnitKind.VEHICLE.weight(1) * atLeast(theatre.number(PlatoonNumber.KILLS_VEHICLE) - bonus)
                + 2 * A_CHECK * atLeast(theatre.number(PlatoonNumber.STOPS_VEHICLE) - bonus);
    }

    /** The chance that two dice make a total. */
    static double atLeast(int total) {
        return mean((one, two) -> one + two >= total ? 1 : 0);
    }

    private static double mean(ToDoubleBiFunction<Integer, Integer> ofTwoDice) {
        double sum = 0;
        for (int one = 1; one <= 6; one++) {
            for (int two = 1; two <= 6; two++) {
                sum += ofTwoDice.applyAsDouble(one, two);
            }
        }
        return sum / 36;
    }
}
