package fieldpost.systems.platoon.commander;

import static java.util.Comparator.comparingDouble;
import static java.util.stream.Collectors.toCollection;

import fieldpost.engine.Appointment;
import fieldpost.engine.map.Hex;
import fieldpost.engine.wording.Fact;
import fieldpost.systems.platoon.rules.Battery;
import fieldpost.systems.platoon.rules.OpsheetType;
import fieldpost.systems.platoon.rules.PlatoonNumber;
import fieldpost.systems.platoon.rules.orders.Request;
import fieldpost.systems.platoon.staff.Headquarters;
import fieldpost.systems.platoon.staff.SupportRequests;
import fieldpost.systems.platoon.staff.support.ArtilleryAllotment;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** Asks for this turn's artillery, battery by battery, wherever it will do most; and saves rounds when targets are poor. */
final class FirePlan {

    /** A formation asks for fire no farther than this from its troops or its goals. */
    static final int REACH = 10;

    private static final int MOST_AIMS = 16;

    /** In steps lost: what a shoot must promise when rounds are short. */
    private static final double WORTH_A_ROUND = 1;

    private static final double WORTH_ANY_ROUND = 0.15;
    private static final double USUAL_FIREPOWER = 20;

    /** Each further battery on one hex finds less to hit. */
    private static final double DIMINISHING = 0.85;

    // Shells that go astray: what they cost for each friend so near, and the part of their effect that they keep.
    private static final int STRAYS_WITHIN = 3;
    private static final double STRAY_COST = 0.3;
    private static final double STRAY_EFFECT = 0.3;

    /** Losses count for so much more where friends are in the fight. */
    private static final double URGENT = 1.3;

    private static final int IN_THE_FIGHT = 4;
    private static final int AN_ATTACKS_MOVE = 5;
    private static final int LONGEST_SHOOT = 3;

    /** How its own requests are told from those that it has taken over. */
    private static final String NAME = "shoot-";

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
        Optional<Hex> light = askForLight(free);
        List<Offer> offers = free.isEmpty() ? List.of() : offers(free, light);
        reviewStanding(free, offers);
        ask(free, offers);
        int batteries = shoots.values().stream().mapToInt(Integer::intValue).sum();
        List<Fact> reasons = new ArrayList<>();
        light.ifPresent(hex -> reasons.add(new Reasoning.LightCalled(hex)));
        if (!shoots.isEmpty()) {
            reasons.add(new Reasoning.GunsCalled(batteries, List.copyOf(shoots.keySet())));
        }
        return new Support(statements, reasons);
    }

    /** The allotment gives it the lightest battery that colleagues have left, which then fires nothing else. */
    private Optional<Hex> askForLight(List<Battery> free) {
        Optional<Battery> lightest = hq.requests().batteriesFreeIn(briefing.now()).stream()
                .filter(battery -> battery.illum() > 0 && mayServe(battery))
                .sorted(Comparator.comparingInt(Battery::calibre))
                .skip(standing()
                        .filter(asked ->
                                asked.request().isIllum() && asked.request().from() <= briefing.now())
                        .count())
                .findFirst();
        Optional<Hex> aim = lightest.flatMap(battery -> new LightPlan(briefing, targets).aim());
        aim.ifPresent(hex -> {
            lightest.ifPresent(free::remove);
            statements.add(
                    "artillery light-" + briefing.now() + " " + briefing.grid().label(hex) + " illum\n");
        });
        return aim;
    }

    private boolean mayServe(Battery battery) {
        return hq.directives()
                .dedicated()
                .getOrDefault(battery.id(), briefing.seat())
                .equals(briefing.seat());
    }

    private Stream<SupportRequests.Asked> standing() {
        return hq.requests().standing().stream()
                .filter(asked -> !asked.request().isAir());
    }

    /** Those that may serve it, less as many as the colleagues have asked for. */
    private List<Battery> freeBatteries() {
        long taken = standing()
                .filter(asked -> !asked.formation().equals(briefing.seat())
                        && asked.request().from() <= briefing.now())
                .mapToInt(asked -> asked.request().count())
                .sum();
        return hq.requests().batteriesFreeIn(briefing.now()).stream()
                .filter(battery -> battery.highExplosive() > 0 && mayServe(battery))
                .skip(taken)
                .limit(briefing.plays(Appointment.Manner.EASY) ? 1 : Long.MAX_VALUE)
                .collect(toCollection(ArrayList::new));
    }

    private double firepower(Battery battery) {
        return hq.theatre().tables().shellFirepower().at(battery.calibre());
    }

    private List<Offer> offers(List<Battery> free, Optional<Hex> light) {
        double usual = free.stream().mapToDouble(this::firepower).average().orElseThrow();
        ArtilleryAllotment allotment = new ArtilleryAllotment(hq, Map.of());
        light.map(hq.theatre()::litFrom).ifPresent(allotment::expectLight);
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
        double losses = targets.shelling(hex, firepower(battery));
        double astray = STRAY_EFFECT * losses - STRAY_COST * friendsWithin(hex, STRAYS_WITHIN);
        return (lands * losses * urgency(hex) + (fires - lands) * astray) / Math.max(0.75, fires);
    }

    private double urgency(Hex hex) {
        return friendsWithin(hex, IN_THE_FIGHT) > 0 ? URGENT : 1;
    }

    private int friendsWithin(Hex hex, int range) {
        return hq.roster().near(hex, range, unit -> !unit.isVehicle()).size();
    }

    /** The less ammunition there is for each turn that is left, the better a target must be. */
    private double threshold(Battery battery) {
        double plenty = battery.highExplosive() / (double) briefing.turnsLeft();
        return WORTH_ANY_ROUND
                + WORTH_A_ROUND * Math.max(0, 1 - plenty) * Math.sqrt(firepower(battery) / USUAL_FIREPOWER);
    }

    /** What it has taken over stands. Its own fire goes on while it is safe and nearly the best, as it needs no adjusting. */
    private void reviewStanding(List<Battery> free, List<Offer> offers) {
        for (SupportRequests.Asked asked : standing()
                .filter(each -> each.formation().equals(briefing.seat()))
                .toList()) {
            Request request = asked.request();
            if (request.id().startsWith(NAME) && (free.isEmpty() || !isWorthGoingOn(asked, free.get(0), offers))) {
                statements.add("cancel " + request.id() + "\n");
            } else if (request.from() <= briefing.now()) {
                free.subList(0, Math.min(free.size(), request.count())).clear();
                shoots.merge(request.hex(), request.count(), Integer::sum);
            }
        }
    }

    private boolean isWorthGoingOn(SupportRequests.Asked asked, Battery battery, List<Offer> offers) {
        Hex hex = asked.request().hex();
        double best = offers.stream()
                .filter(offer -> offer.battery().equals(battery))
                .mapToDouble(Offer::losses)
                .max()
                .orElse(0);
        return asked.adjusted().isOnTarget()
                && targets.mayFireOn(hex)
                && (asked.request().lastTurn() == briefing.now() || !holdsUpAnAttack(hex))
                && targets.shelling(hex, firepower(battery)) * urgency(hex) >= Math.max(threshold(battery), 0.9 * best);
    }

    /** The staff does not go under shells that are still to fall. */
    private boolean holdsUpAnAttack(Hex hex) {
        return !hq.roster()
                .near(
                        hex,
                        AN_ATTACKS_MOVE,
                        unit -> briefing.planOf(unit)
                                .filter(plan -> plan.type() == OpsheetType.ATTACK)
                                .isPresent())
                .isEmpty();
    }

    private void ask(List<Battery> free, List<Offer> offers) {
        Map<Hex, Integer> asked = new LinkedHashMap<>();
        Map<Hex, Integer> falling = new HashMap<>();
        standing()
                .filter(other -> !other.formation().equals(briefing.seat()))
                .forEach(other ->
                        falling.merge(other.request().hex(), other.request().count(), Integer::sum));
        shoots.forEach((hex, batteries) -> falling.merge(hex, batteries, Integer::sum));
        ToDoubleFunction<Offer> worth = offer -> offer.losses()
                * Math.pow(
                        DIMINISHING,
                        falling.getOrDefault(offer.hex(), 0)
                                + 0.5
                                        * offer.hex().neighbours().stream()
                                                .mapToInt(hex -> falling.getOrDefault(hex, 0))
                                                .sum());
        while (true) {
            Optional<Offer> best = offers.stream()
                    .filter(offer ->
                            free.contains(offer.battery()) && worth.applyAsDouble(offer) >= threshold(offer.battery()))
                    .max(comparingDouble(worth));
            if (best.isEmpty()) {
                break;
            }
            free.remove(best.get().battery());
            asked.merge(best.get().hex(), 1, Integer::sum);
            falling.merge(best.get().hex(), 1, Integer::sum);
        }
        asked.forEach((hex, batteries) -> {
            boolean goesOn = briefing.turnsLeft() > 1 && !holdsUpAnAttack(hex);
            String label = briefing.grid().label(hex);
            statements.add("artillery " + NAME + briefing.now() + "-" + (statements.size() + 1) + " " + label + " he "
                    + batteries + (goesOn ? " for " + Math.min(LONGEST_SHOOT, briefing.turnsLeft()) : "") + "\n");
            shoots.merge(hex, batteries, Integer::sum);
        });
    }
}
