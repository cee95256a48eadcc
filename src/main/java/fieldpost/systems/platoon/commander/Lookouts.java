package fieldpost.systems.platoon.commander;

import static java.util.Comparator.comparingInt;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.view.Contact;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.rules.orders.Instruction;
import fieldpost.systems.platoon.staff.Headquarters;
import fieldpost.systems.platoon.staff.support.ArtilleryAllotment;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Posts a formation's observers where they overlook the side's goals and the ways to them. */
final class Lookouts {

    private static final int SEARCHED = 9;

    // A post's worth: seeing all that is wanted, the cost of each hex to walk, and what a move must gain.
    private static final double FULL_VIEW = 12;
    private static final double A_HEX_TO_WALK = 0.15;
    private static final double WORTH_MOVING = 1.5;
    private static final double TOO_DANGEROUS = 4;

    /** What it is still worth to see a hex that another observer sees. */
    private static final double SEEN_ALREADY = 0.5;

    private final Briefing briefing;
    private final Headquarters hq;
    private final Decision decision;
    /** By the best light of the next few turns, their own star shells' among it. */
    private final int seenWithin;

    /** By hex, what it is worth to see it. */
    private final Map<Hex, Double> sights = new LinkedHashMap<>();

    private final Map<Unit, Hex> posts = new LinkedHashMap<>();

    Lookouts(Briefing briefing, Decision decision) {
        this.briefing = briefing;
        this.decision = decision;
        hq = briefing.hq();
        seenWithin = hq.theatre()
                .seenWithin(
                        briefing.now(),
                        briefing.now() + Ground.SOON,
                        turn -> hq.requests().hasIllum());
    }

    List<String> instructions() {
        ArtilleryAllotment artillery = new ArtilleryAllotment(hq, Map.of());
        List<Unit> observers = hq.roster()
                .where(unit -> unit.isOnMap()
                        && hq.roamsFree(unit)
                        && artillery.canCall(unit)
                        && !hq.side().establishment().isHq(unit));
        observers.forEach(unit -> posts.put(unit, boundFor(unit)));
        List<String> lines = new ArrayList<>();
        for (Unit observer : observers) {
            if (briefing.commands(observer) && !observer.isBroken() && isDueForReview(observer)) {
                post(observer).ifPresent(hex -> {
                    posts.put(observer, hex);
                    String unit = "unit " + observer.id();
                    lines.add((observer.isAt(hex)
                                    ? ""
                                    : unit + " move " + briefing.grid().label(hex) + "\n" + unit + " mode fire\n")
                            + unit + " hold\n");
                });
            }
        }
        return lines;
    }

    private Hex boundFor(Unit observer) {
        return hq.plans().duty(observer).instructions().stream()
                .flatMap(instruction ->
                        instruction instanceof Instruction.Move move ? move.route().stream() : Stream.empty())
                .map(waypoint -> waypoint.area().centre())
                .reduce(observer.hex(), (earlier, later) -> later);
    }

    private boolean isDueForReview(Unit observer) {
        return hq.turn() % 2 == 0
                || hq.plans().duty(observer).nextInstruction().isEmpty()
                || danger(boundFor(observer)) > 1;
    }

    /** Empty if he is as well where he is, or is going. */
    private Optional<Hex> post(Unit observer) {
        if (sights.isEmpty()) {
            sights.putAll(new Sights(briefing, decision).wanted());
        }
        Hex present = boundFor(observer);
        Map<Hex, Double> wanted = new LinkedHashMap<>(sights);
        posts.forEach((other, post) -> wanted.replaceAll(
                (sight, worth) -> !other.equals(observer) && sees(post, sight) ? SEEN_ALREADY * worth : worth));
        double all = wanted.values().stream().mapToDouble(Double::doubleValue).sum();
        wanted.replaceAll((sight, worth) -> worth / all);
        Hex focus =
                Collections.max(sights.entrySet(), Map.Entry.comparingByValue()).getKey();
        Map.Entry<Hex, Double> best = briefing.grid().within(focus, SEARCHED + 2).stream()
                .filter(hex -> hq.theatre().canStand(observer.type(), hex)
                        && danger(hex) < TOO_DANGEROUS
                        && isOnOurSide(hex, focus)
                        && !posts.containsValue(hex))
                .map(hex -> Map.entry(hex, worth(observer, hex, wanted)))
                .max(Map.Entry.comparingByValue())
                .orElse(Map.entry(present, Double.NEGATIVE_INFINITY));
        if (best.getValue() > worth(observer, present, wanted) + WORTH_MOVING) {
            return Optional.of(best.getKey());
        }
        return hq.plans().duty(observer).nextInstruction().isEmpty() ? Optional.of(present) : Optional.empty();
    }

    private boolean sees(Hex eye, Hex sight) {
        return eye.distanceTo(sight) <= seenWithin && hq.theatre().daylight().isClear(eye, sight);
    }

    private double worth(Unit observer, Hex hex, Map<Hex, Double> wanted) {
        double seen = 0;
        for (Map.Entry<Hex, Double> sight : wanted.entrySet()) {
            if (sees(hex, sight.getKey())) {
                seen += sight.getValue() * (hq.map().height(hex) > hq.map().height(sight.getKey()) ? 1.15 : 1);
            }
        }
        return FULL_VIEW * seen
                + Math.min(1, hq.theatre().cover(hex).shelter())
                - danger(hex)
                - A_HEX_TO_WALK
                        * hq.theatre()
                                .detours(Area.of(observer.hex()), observer)
                                .to(hex)
                - (isBeyondTheEnemy(observer, hex) ? TOO_DANGEROUS : 0);
    }

    /** Near friends, or no deeper in the enemy's country than what he is to watch. */
    private boolean isOnOurSide(Hex hex, Hex focus) {
        Hex base = hq.side().base();
        return !hq.roster().near(hex, 1, Unit::canHoldGround).isEmpty()
                || hex.distanceTo(base)
                        <= decision.prospects().stream()
                                .map(prospect -> prospect.goal().area().centre())
                                .min(comparingInt(focus::distanceTo))
                                .orElseThrow()
                                .distanceTo(base);
    }

    /** Whether the straight way there leads under the enemy's nose. */
    private boolean isBeyondTheEnemy(Unit observer, Hex hex) {
        return briefing.grid().line(List.of(observer.hex(), hex)).stream()
                .skip(2)
                .anyMatch(step -> nearestEnemy(step) <= 2);
    }

    private double danger(Hex hex) {
        int safeFrom = hq.theatre().cover(hex).shelter() > 0 ? 3 : 5;
        boolean isFoughtFor = decision.prospects().stream()
                .anyMatch(prospect ->
                        prospect.isFoughtFor() && prospect.goal().area().distanceTo(hex) <= 1);
        return 2.0 * Math.max(0, safeFrom - nearestEnemy(hex)) + (isFoughtFor ? 2 : 0);
    }

    /** Or the nearest goal in which he is suspected. */
    private int nearestEnemy(Hex hex) {
        int nearest = SEARCHED;
        for (Contact contact : hq.intelligence().near(hex, 5, any -> true)) {
            nearest = Math.min(nearest, contact.hex().distanceTo(hex));
        }
        for (Prospect prospect : decision.prospects()) {
            if (prospect.tenure() != Prospect.Tenure.OURS && prospect.isFoughtFor()) {
                nearest = Math.min(nearest, prospect.goal().area().distanceTo(hex));
            }
        }
        return nearest;
    }
}
