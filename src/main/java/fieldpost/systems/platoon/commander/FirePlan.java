package fieldpost.systems.platoon.commander;

import java.util.HashMap;
import fieldpost.engine.Appointment;
import java.util.ArrayList;
import fieldpost.systems.platoon.staff.support.ArtilleryAllotment;
import fieldpost.systems.platoon.rules.Battery;
import fieldpost.systems.platoon.staff.Headquarters;
import fieldpost.engine.map.Hex;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import fieldpost.systems.platoon.rules.OpsheetType;
import java.util.Optional;
import fieldpost.systems.platoon.rules.PlatoonNumber;
import fieldpost.systems.platoon.rules.orders.Request;
import java.util.stream.Stream;
import fieldpost.systems.platoon.staff.SupportRequests;
import java.util.function.ToDoubleFunction;
import static java.util.Comparator.comparingDouble;
import static java.util.stream.Collectors.toCollection;
/** Asks for this turn's artillery, battery by battery, wherever it will do most; and saves rounds when targets are poor. */
final class FirePlan {

    /** A formation asks for fire no farther than this from its troops or its goals. */
    static final int REACH = 10;

    private static final int MOST_AIMS = 16;

    /** In steps lost: what a shoot must promise when rounds are short. */
    static double WORTH_A_ROUND = K.d("round", 1.0);

    /** Each further battery on one hex finds less to hit. */
    static double DIMINISHING = K.d("dim", 0.85);

    private record Offer(Hex hex, Battery battery, double losses) {}

    private final Briefing briefing;
    private final Headquarters hq;
    private final Targets targets;
    private final List<String> statements = new ArrayList<>();

    /** By hex, the batteries that it has there in this turn. */
    private final Map<Hex, Integer> shoots = new LinkedHashMap<>();

    /** The briefing has the formation's new opsheets in it, as they give its leave to fire. */
    FirePlan(Briefing briefing, Targets targets) {
        this.briefing = briefing;
        this.targets = targets;
        hq = briefing.hq();
    }

    Support support() {
        List<Battery> free = freeBatteries();
        List<Offer> offers = free.isEmpty() ? List.of() : offers(free);
        reviewStanding(free, offers);
        ask(free, offers);
        int batteries = shoots.values().stream().mapToInt(Integer::intValue).sum();
        return new Support(
                statements,
                shoots.isEmpty() ? List.of() : List.of(new Reasoning.GunsCalled(batteries, List.copyOf(shoots.keySet()))));
    }

    private Stream<SupportRequests.Asked> standing() {
        return hq.requests().standing().stream().filter(asked -> !asked.request().isAir());
    }

    /** Those that may serve it, less as many as the colleagues have asked for. */
    private List<Battery> freeBatteries() {
        long taken = standing()
                .filter(asked -> !asked.formation().equals(briefing.seat()) && asked.request().from() <= briefing.now())
                .mapToInt(asked -> asked.request().count())
                .sum();
        return hq.requests().batteriesFreeIn(briefing.now()).stream()
                .filter(battery -> battery.highExplosive() > 0
                        && hq.directives().dedicated().getOrDefault(battery.id(), briefing.seat()).equals(briefing.seat()))
                .skip(taken)
                .limit(briefing.plays(Appointment.Manner.EASY) ? 1 : Long.MAX_VALUE)
                .collect(toCollection(ArrayList::new));
    }

    private double firepower(Battery battery) {
        return hq.theatre().tables().shellFirepower().at(battery.calibre());
    }

    private List<Offer> offers(List<Battery> free) {
        double usual = free.stream().mapToDouble(this::firepower).average().orElseThrow();
        ArtilleryAllotment allotment = new ArtilleryAllotment(hq, Map.of());
        List<Offer> offers = new ArrayList<>();
        targets.hexes().stream()
                .flatMap(hex -> briefing.grid().within(hex, 1).stream())
                .distinct()
                .filter(targets::mayFireOn)
                .map(hex -> Map.entry(hex, targets.shelling(hex, usual)))
                .sorted(Map.Entry.<Hex, Double>comparingByValue().reversed())
                .map(Map.Entry::getKey)
                .limit(4 * MOST_AIMS)
                .filter(hex -> allotment.adjustment(free.get(0), hex).isPresent()
                        || allotment.adjustment(free.get(free.size() - 1), hex).isPresent())
                .limit(MOST_AIMS)
                .forEach(hex -> free.forEach(battery -> allotment
                        .adjustment(battery, hex)
                        .ifPresent(modifier -> offers.add(new Offer(hex, battery, promise(hex, battery, modifier))))));
        return offers;
    }

    /** For each round that is fired, as a shoot that cannot be adjusted costs none. */
    private double promise(Hex hex, Battery battery, int modifier) {
        double fires = Targets.atLeast(hq.theatre().number(PlatoonNumber.SCATTERED) - modifier);
        double lands = Targets.atLeast(hq.theatre().number(PlatoonNumber.POOR) - modifier);
        double stray = (fires - lands) * (friendsWithin(hex, 3) * K.d("stray", 0.2) - 0.3 * targets.shelling(hex, firepower(battery)));
        return (lands * targets.shelling(hex, firepower(battery)) * urgency(hex) - stray) / Math.max(0.75, fires);
    }

    /** Losses count for more where the fight for a goal is on. */
    private double urgency(Hex hex) {
        return friendsWithin(hex, 4) > 0 ? K.d("urgent", 1.3) : 1;
    }

    private int friendsWithin(Hex hex, int range) {
        return hq.roster().near(hex, range, unit -> !unit.isVehicle()).size();
    }

    /** The less ammunition there is for each turn that is left, the better a target must be. */
    private double threshold(Battery battery) {
        double plenty = battery.highExplosive() / (double) briefing.turnsLeft();
        return 0.15 + WORTH_A_ROUND * Math.max(0, 1 - plenty) * Math.sqrt(firepower(battery) / 20);
    }

    /** Fire that is on target needs no more adjusting, so it goes on for as long as it is nearly the best. */
    private void reviewStanding(List<Battery> free, List<Offer> offers) {
        for (SupportRequests.Asked asked : standing().filter(each -> each.formation().equals(briefing.seat())).toList()) {
            Request request = asked.request();
            boolean isOwn = request.id().startsWith("shoot-");
            boolean isSafe = targets.mayFireOn(request.hex()) && (request.lastTurn() == briefing.now() || !holdsUpAnAttack(request.hex()));
            boolean isGood = !free.isEmpty()
                    && asked.adjusted().isOnTarget()
                    && targets.shelling(request.hex(), firepower(free.get(0))) * urgency(request.hex())
                            >= Math.max(
                                    threshold(free.get(0)),
                                    offers.stream()
                                            .filter(offer -> offer.battery().equals(free.get(0)))
                                            .mapToDouble(Offer::losses)
                                            .max()
                                            .orElse(0) * 0.9);
            if (isOwn && !(isSafe && isGood)) {
                statements.add("cancel " + request.id() + "\n");
            } else if (request.from() <= briefing.now()) {
                free.subList(0, Math.min(free.size(), request.count())).clear();
                shoots.merge(request.hex(), request.count(), Integer::sum);
            }
        }
    }

    /** The staff does not go under shells that are still to fall. */
    private boolean holdsUpAnAttack(Hex hex) {
        return !hq.roster()
                .near(hex, (int) K.d("holdup", 5), unit -> briefing.planOf(unit)
                        .filter(plan -> plan.type() == OpsheetType.ATTACK)
                        .isPresent())
                .isEmpty();
    }

    private void ask(List<Battery> free, List<Offer> offers) {
        Map<Hex, Integer> asked = new LinkedHashMap<>();
        Map<Hex, Integer> falling = new HashMap<>();
        standing()
                .filter(other -> !other.formation().equals(briefing.seat()))
                .forEach(other -> falling.merge(other.request().hex(), other.request().count(), Integer::sum));
        shoots.forEach((hex, batteries) -> falling.merge(hex, batteries, Integer::sum));
        ToDoubleFunction<Offer> worth = offer -> offer.losses()
                * Math.pow(
                        DIMINISHING,
                        falling.getOrDefault(offer.hex(), 0)
                                + 0.5 * offer.hex().neighbours().stream().mapToInt(hex -> falling.getOrDefault(hex, 0)).sum());
        while (true) {
            Optional<Offer> best = offers.stream()
                    .filter(offer -> free.contains(offer.battery()) && worth.applyAsDouble(offer) >= threshold(offer.battery()))
                    .max(comparingDouble(worth));
            if (best.isEmpty()) {
                break;
            }
            free.remove(best.get().battery());
            asked.merge(best.get().hex(), 1, Integer::sum);
            falling.merge(best.get().hex(), 1, Integer::sum);
        }
        asked.forEach((hex, batteries) -> {
            boolean goesOn = briefing.turnsLeft() > 1 && !holdsUpAnAttack(hex) && K.d("goon", 1) > 0;
            String label = briefing.grid().label(hex);
            statements.add("artillery shoot-" + briefing.now() + "-" + (statements.size() + 1) + " " + label + " he " + batteries
                    + (goesOn ? " for " + Math.min(3, briefing.turnsLeft()) : "") + "\n");
            shoots.merge(hex, batteries, Integer::sum);
        });
    }
}
