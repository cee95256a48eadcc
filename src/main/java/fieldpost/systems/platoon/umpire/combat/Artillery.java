package fieldpost.systems.platoon.umpire.combat;

import static java.util.Comparator.comparing;
import static java.util.Comparator.naturalOrder;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import fieldpost.engine.dice.RollKey;
import fieldpost.engine.dice.TwoDice;
import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.rules.Modifier;
import fieldpost.engine.rules.Working;
import fieldpost.engine.view.MapMark;
import fieldpost.engine.wording.Fact;
import fieldpost.engine.wording.Words;
import fieldpost.systems.platoon.rules.BaseRule;
import fieldpost.systems.platoon.rules.Battery;
import fieldpost.systems.platoon.rules.PlatoonNumber;
import fieldpost.systems.platoon.rules.Theatre;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.rules.orders.Request;
import fieldpost.systems.platoon.staff.BattleFacts.BatteriesFired;
import fieldpost.systems.platoon.staff.BattleFacts.FireSource;
import fieldpost.systems.platoon.staff.BattleFacts.RequestFired;
import fieldpost.systems.platoon.staff.BattleFacts.Shelling;
import fieldpost.systems.platoon.staff.SideJournal;
import fieldpost.systems.platoon.staff.SupportRequests.Accuracy;
import fieldpost.systems.platoon.staff.support.RequestDecision;
import fieldpost.systems.platoon.umpire.battlefield.Army;
import fieldpost.systems.platoon.umpire.battlefield.Battlefield;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Fires the high explosive and smoke that one side's batteries were given. */
public record Artillery(Battlefield field, Army army) {
    public static final int SMOKE_TURNS = 2;
    /** Troops so near know where shells fall, and do not walk back under them. */
    private static final int BURSTS_NOTICED = 4;

    private static final int FARTHEST_SCATTER = 2;

    /** What one battery did. Only high explosive has an effect to be seen. */
    private record Shoot(
            String battery, Accuracy accuracy, Shelling what, Optional<SideJournal.Effect> seen, Working working) {}

    public void fire(List<RequestDecision> allocations) {
        for (RequestDecision allocation : allocations) {
            if (allocation.isGranted() && !allocation.asked().request().isIllum()) {
                tell(
                        allocation,
                        allocation.missions().stream()
                                .map(mission -> fire(allocation, mission))
                                .toList());
            }
        }
    }

    /** One line for a request, however many batteries served it. */
    private void tell(RequestDecision allocation, List<Shoot> shoots) {
        Request request = allocation.asked().request();
        Map<Shelling, List<String>> batteries = shoots.stream()
                .sorted(comparing(Shoot::accuracy))
                .collect(groupingBy(Shoot::what, LinkedHashMap::new, mapping(Shoot::battery, toList())));
        Fact news = new RequestFired(
                request.id(),
                batteries.entrySet().stream()
                        .map(alike -> new BatteriesFired(alike.getValue(), alike.getKey()))
                        .toList(),
                shoots.stream()
                        .flatMap(shoot -> shoot.seen().stream())
                        .max(naturalOrder())
                        .orElse(null));
        Working[] workings = Stream.concat(
                        Stream.of(allocation.working()), shoots.stream().map(Shoot::working))
                .toArray(Working[]::new);
        army.journal()
                .tellOfRequest(
                        allocation.asked().formation(),
                        allocation.asked().request().id(),
                        news,
                        workings);
    }

    private Shoot fire(RequestDecision allocation, RequestDecision.Mission mission) {
        Request request = allocation.asked().request();
        Battery battery = mission.battery();
        RollKey key = army.key("adjust", battery.id(), field.label(request.hex()));
        Working working = Working.under(BaseRule.ARTILLERY)
                .given(field.words("Battery"), Words.verbatim(battery.id()))
                .given(
                        field.words("Observer"),
                        mission.observer() == null
                                ? field.words("none")
                                : Words.verbatim(mission.observer().id()));
        Accuracy accuracy = allocation.asked().adjusted();
        if (!accuracy.isOnTarget() || (accuracy == Accuracy.POOR && mission.observer() != null)) {
            TwoDice dice = field.dice().rollTwo(key);
            Accuracy rolled = accuracy(dice.sum() + Modifier.sum(mission.modifiers()));
            accuracy = accuracy.isOnTarget() ? Collections.max(List.of(accuracy, rolled)) : rolled;
            working = working.modifiedBy(mission.modifiers()).rolling(dice.faces());
        }
        working = working.giving(field.words("accuracy", accuracy.name()));
        army.hq().requests().adjust(allocation.asked(), accuracy);
        Hex hex = accuracy == Accuracy.SCATTERED ? scatter(request.hex(), battery) : request.hex();
        // Smoke screens as well whether it is laid loosely or not.
        Shelling what = new Shelling(
                request.isSmoke() && accuracy.isOnTarget() ? Accuracy.GOOD : accuracy, request.isSmoke(), hex);
        field.log(field.event(
                        "adjustment",
                        army,
                        request.id(),
                        battery.id(),
                        Words.of(what, field.theatre().map()))
                .by(List.of(battery.id()))
                .at(hex)
                .explainedBy(working));

        Optional<SideJournal.Effect> seen = Optional.empty();
        if (accuracy != Accuracy.NO_FIRE) {
            army.hq().requests().change(battery.id(), loaded -> loaded.afterFiring(request.shell()));
            if (request.isSmoke()) {
                screen(hex);
            } else {
                seen = Optional.of(shell(allocation, battery, hex, accuracy));
            }
        }
        return new Shoot(battery.id(), accuracy, what, seen, working);
    }

    private Accuracy accuracy(int total) {
        Theatre theatre = field.theatre();
        if (total < theatre.number(PlatoonNumber.POOR)) {
            return total < theatre.number(PlatoonNumber.SCATTERED) ? Accuracy.NO_FIRE : Accuracy.SCATTERED;
        }
        return total < theatre.number(PlatoonNumber.GOOD) ? Accuracy.POOR : Accuracy.GOOD;
    }

    private Hex scatter(Hex aim, Battery battery) {
        RollKey key = army.key("scatter", battery.id(), field.label(aim));
        int direction = field.theatre().grid().direction(field.dice().roll(key, Hex.DIRECTIONS) - 1);
        Hex hex = aim;
        for (int left = field.dice().roll(key, FARTHEST_SCATTER);
                left > 0 && field.theatre().grid().contains(hex.neighbour(direction));
                left--) {
            hex = hex.neighbour(direction);
        }
        return hex;
    }

    private void screen(Hex centre) {
        field.theatre()
                .grid()
                .within(centre, 1)
                .forEach(hex -> field.laySmoke(army, hex, hex.equals(centre) ? SMOKE_TURNS : 1));
        field.smokeLaid();
    }

    private SideJournal.Effect shell(RequestDecision allocation, Battery battery, Hex centre, Accuracy accuracy) {
        List<Hex> beaten = field.theatre().grid().within(centre, 1);
        army.journal()
                .note(MapMark.over(
                        MapMark.Kind.SHELLING,
                        allocation.asked().formation(),
                        allocation.asked().request().id(),
                        Area.of(beaten)));
        for (Army other : field.armies()) {
            if (!other.equals(army)
                    && !other.roster()
                            .near(centre, BURSTS_NOTICED, unit -> true)
                            .isEmpty()) {
                other.journal().shellsFellOn(centre);
            }
        }
        // Who is under the shells is settled before any of them runs into the next hex.
        List<Volley> volleys = new ArrayList<>();
        for (Hex hex : beaten) {
            double firepower =
                    field.theatre().tables().shellFirepower().at(battery.calibre()) * (hex.equals(centre) ? 1 : 0.5);
            army.hq().intelligence().pound(hex, firepower);
            for (Army victim : field.armies()) {
                List<Unit> units = victim.roster().at(hex);
                if (!units.isEmpty()) {
                    VolleyResult.warn(
                            field,
                            victim,
                            units,
                            hex,
                            victim.equals(army) ? FireSource.OWN_ARTILLERY : FireSource.ARTILLERY,
                            null);
                    victim.journal()
                            .note(MapMark.over(
                                    MapMark.Kind.SHELLING, units.get(0).formation(), "", Area.of(hex)));
                    for (Volley volley :
                            new Shellburst(army, "artillery", battery.id(), hex, firepower).on(victim, units)) {
                        volleys.add(
                                accuracy == Accuracy.GOOD
                                        ? volley
                                        : volley.with(field.theatre().tables().modifier(PlatoonNumber.POOR_SHOOT)));
                    }
                }
            }
        }
        return VolleyResult.fall(field, volleys);
    }
}
