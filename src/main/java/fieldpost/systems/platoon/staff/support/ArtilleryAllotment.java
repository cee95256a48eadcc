package fieldpost.systems.platoon.staff.support;

import static fieldpost.systems.platoon.rules.PlatoonMessages.say;
import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import fieldpost.engine.items.Items;
import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.map.LineOfSight;
import fieldpost.engine.rules.Modifier;
import fieldpost.engine.rules.Working;
import fieldpost.engine.wording.Fact;
import fieldpost.systems.platoon.rules.BaseRule;
import fieldpost.systems.platoon.rules.Battery;
import fieldpost.systems.platoon.rules.HouseRule;
import fieldpost.systems.platoon.rules.Occasion;
import fieldpost.systems.platoon.rules.PlatoonNumber;
import fieldpost.systems.platoon.rules.RuleSubject;
import fieldpost.systems.platoon.rules.SideSetup;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.rules.UnitKind;
import fieldpost.systems.platoon.rules.orders.Request;
import fieldpost.systems.platoon.staff.Headquarters;
import fieldpost.systems.platoon.staff.RequestFacts.BatteriesGiven;
import fieldpost.systems.platoon.staff.RequestFacts.Observed;
import fieldpost.systems.platoon.staff.RequestFacts.Refusal;
import fieldpost.systems.platoon.staff.RequestFacts.Unobserved;
import fieldpost.systems.platoon.staff.SupportRequests.Asked;
import fieldpost.systems.platoon.staff.support.RequestDecision.Mission;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;

/** Gives one turn's batteries to the requests for them. */
public final class ArtilleryAllotment {
    private final Headquarters hq;
    private final RequestPriority precedence;
    private final Map<String, String> dedicated;
    private final List<Battery> free;
    /** What observers see by: the light that is asked for, and during an allotment that which is granted. */
    private Area lit;

    private LineOfSight sight;

    public ArtilleryAllotment(Headquarters hq, Map<String, Boolean> overruled) {
        boolean byPriority = hq.rules().support().byPriority();
        this.hq = hq;
        this.precedence =
                new RequestPriority(hq.side(), byPriority ? hq.directives().artilleryPriority() : List.of(), overruled);
        this.dedicated = byPriority ? hq.directives().dedicated() : Map.of();
        this.free = new ArrayList<>(hq.requests().batteriesFreeIn(hq.turn()));
        this.lit = hq.toBeLit(Math.max(1, hq.turn()));
        this.sight =
                lit.isEmpty() ? hq.intelligence().sight() : hq.intelligence().sightWith(lit);
    }

    /** Its observers count on some more ground being lit. */
    public void expectLight(Area ground) {
        lit = lit.plus(ground);
        sight = hq.intelligence().sightWith(lit);
    }

    public List<RequestDecision> allot(List<Asked> due) {
        List<RequestDecision> allocations = new ArrayList<>();
        lit = Area.NONE;
        sight = hq.intelligence().sight();
        List<Asked> inTurn = new ArrayList<>(
                precedence.sort(due.stream().filter(each -> !each.request().isAir())));
        inTurn.sort(comparing(each -> !each.request().isIllum()));
        for (Asked asked : inTurn) {
            RequestDecision allocation = decide(asked);
            allocation.missions().forEach(mission -> free.remove(mission.battery()));
            allocations.add(allocation);
            if (allocation.isGranted() && asked.request().isIllum()) {
                expectLight(hq.theatre().litFrom(asked.request().hex()));
            }
        }
        return allocations;
    }

    /** The units that see a hex and can call some battery's fire on it, nearest first. */
    public List<Unit> observers(Hex hex) {
        List<Unit> eyes = eyesOn(hex);
        return hq.requests().batteries().stream()
                .flatMap(battery -> Items.where(eyes, unit -> canCall(unit, battery)).stream())
                .distinct()
                .sorted(comparingInt(unit -> unit.hex().distanceTo(hex)))
                .toList();
    }

    /** Those that see a hex and can call some battery, nearest first. */
    private List<Unit> eyesOn(Hex hex) {
        return hq.roster().where(unit -> !unit.isBroken() && canCall(unit) && hq.sees(unit, hex, sight)).stream()
                .sorted(comparingInt(unit -> unit.hex().distanceTo(hex)))
                .toList();
    }

    private RequestDecision decide(Asked asked) {
        Request request = asked.request();
        List<Battery> open =
                free.stream().filter(battery -> serves(battery, asked)).toList();
        List<Battery> loaded = open.stream()
                .filter(battery -> battery.missions(request.shell()) > 0)
                .toList();
        Working working = Working.under(
                        hq.rules().support().byPriority() ? HouseRule.ARTILLERY_ALLOTMENT : BaseRule.ARTILLERY)
                .given(say("working.priority"), precedence.rank(asked.formation()))
                .given(say("working.batteries-asked"), request.count())
                .given(say("working.batteries-free"), open.size())
                .given(say("working.with-ammunition"), loaded.size());
        Optional<Fact> bar = precedence.bar(asked, hq);
        if (bar.isPresent()) {
            return RequestDecision.refused(asked, bar.get(), working);
        }
        if (request.isIllum() && !hq.theatre().timetable().isNight(hq.turn())) {
            return RequestDecision.refused(asked, Refusal.NOT_NIGHT, working);
        }
        int wanted = request.isIllum() ? 1 : request.count();
        List<Caller> callers = request.isIllum() ? List.of() : callersOf(request.hex());
        List<Mission> missions = loaded.stream()
                .flatMap(battery -> mission(battery, asked, callers).stream())
                .sorted(comparing((Mission mission) ->
                                !dedicated.containsKey(mission.battery().id()))
                        .thenComparingInt(mission -> -Modifier.sum(mission.modifiers()))
                        // The heavier guns are left for high explosive.
                        .thenComparingInt(
                                mission -> request.isIllum() ? mission.battery().calibre() : 0))
                .limit(wanted)
                .toList();
        if (missions.isEmpty()) {
            return RequestDecision.refused(asked, whyNot(asked, open, loaded, callers), working);
        }
        Fact given = new BatteriesGiven(byObserver(missions), missions.size() < wanted);
        return new RequestDecision(asked, missions, 0, given, working.giving(say("working.granted")));
    }

    private boolean serves(Battery battery, Asked asked) {
        return precedence.isForced(asked)
                || dedicated.getOrDefault(battery.id(), asked.formation()).equals(asked.formation());
    }

    private static List<Observed> byObserver(List<Mission> missions) {
        return missions.stream()
                .collect(groupingBy(
                        mission -> Objects.toString(mission.observer(), ""),
                        LinkedHashMap::new,
                        mapping(mission -> mission.battery().id(), toList())))
                .entrySet()
                .stream()
                .map(group -> new Observed(group.getValue(), group.getKey()))
                .toList();
    }

    private Fact whyNot(Asked asked, List<Battery> open, List<Battery> loaded, List<Caller> callers) {
        List<Battery> all = hq.requests().batteries();
        if (all.isEmpty()) {
            return Refusal.NO_ARTILLERY;
        }
        if (all.stream().noneMatch(battery -> mission(battery, asked, callers).isPresent())) {
            return new Unobserved(hq.map().label(asked.request().hex()));
        }
        if (open.isEmpty() && !hq.requests().barragesIn(hq.turn()).isEmpty()) {
            return Refusal.FIRING_BARRAGES;
        } else if (open.isEmpty()) {
            return all.stream().anyMatch(battery -> serves(battery, asked))
                    ? Refusal.BATTERIES_TAKEN
                    : Refusal.DEDICATED;
        }
        return loaded.isEmpty() ? Refusal.NO_AMMUNITION : Refusal.CANNOT_CALL;
    }

    /** The battery with its best observer, if it has one or needs none. */
    private Optional<Mission> mission(Battery battery, Asked asked, List<Caller> callers) {
        if (asked.request().isIllum()) {
            return Optional.of(new Mission(battery, null, List.of()));
        }
        Optional<Mission> observed =
                best(battery, callers).map(caller -> new Mission(battery, caller.unit(), caller.modifiers()));
        boolean needsNone = asked.adjusted().isOnTarget() || precedence.isForced(asked);
        return observed.or(() -> needsNone ? Optional.of(new Mission(battery, null, List.of())) : Optional.empty());
    }

    /** What the best observer of a hex would add to a battery's roll. Empty if nobody can call it there. */
    public OptionalInt adjustment(Battery battery, Hex hex) {
        return best(battery, callersOf(hex)).stream()
                .mapToInt(caller -> Modifier.sum(caller.modifiers()))
                .max();
    }

    private record Caller(Unit unit, List<Modifier> modifiers) {}

    private List<Caller> callersOf(Hex hex) {
        return Items.map(eyesOn(hex), unit -> new Caller(unit, modifiers(unit, hex)));
    }

    private Optional<Caller> best(Battery battery, List<Caller> callers) {
        return Items.least(
                Items.where(callers, caller -> canCall(caller.unit(), battery)),
                caller -> -Modifier.sum(caller.modifiers()));
    }

    /** Whether it can call any of the side's batteries. */
    public boolean canCall(Unit unit) {
        List<Battery> batteries = hq.requests().batteries();
        // One who is bound to his battalion can call his own battery, and anyone else all or none.
        boolean isBound = hq.rules().support().needsObservers()
                && unit.kind() == UnitKind.OBSERVER
                && hq.side().observers() != SideSetup.Doctrine.ANY;
        return isBound
                ? Items.any(batteries, battery -> battery.observer().equals(unit.id()))
                : !batteries.isEmpty() && canCall(unit, batteries.get(0));
    }

    private boolean canCall(Unit unit, Battery battery) {
        if (!hq.rules().support().needsObservers() || unit.kind() == UnitKind.INFANTRY) {
            return true;
        }
        return unit.kind() == UnitKind.OBSERVER
                && (hq.side().observers() == SideSetup.Doctrine.ANY
                        || Items.any(
                                hq.requests().batteries(),
                                own -> own.observer().equals(unit.id())
                                        && own.battalion().equals(battery.battalion())));
    }

    private List<Modifier> modifiers(Unit unit, Hex hex) {
        boolean trained = hq.rules().support().needsObservers();
        List<PlatoonNumber> figures = new ArrayList<>();
        if (trained && unit.kind() != UnitKind.OBSERVER) {
            figures.add(PlatoonNumber.INFANTRY_CALLING);
        } else if (trained && hq.map().height(unit.hex()) > hq.map().height(hex)) {
            figures.add(PlatoonNumber.HIGHER_GROUND);
        }
        if (unit.hex().distanceTo(hex) > hq.theatre().number(PlatoonNumber.DISTANT_BEYOND)) {
            figures.add(PlatoonNumber.DISTANT_OBSERVER);
        }
        if (!unit.isSteady()) {
            figures.add(PlatoonNumber.SHAKEN_OBSERVER);
        }
        Occasion call = hq.occasion(Occasion.Party.of(unit), Occasion.Party.at(hex));
        return Items.join(
                Items.map(figures, hq.theatre().tables()::modifier),
                hq.rules().modifiers().on(RuleSubject.ADJUSTMENT, call));
    }
}
