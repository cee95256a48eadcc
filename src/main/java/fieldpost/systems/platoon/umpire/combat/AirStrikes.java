package fieldpost.systems.platoon.umpire.combat;

import fieldpost.engine.Event;
import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.rules.Working;
import fieldpost.engine.view.MapMark;
import fieldpost.engine.wording.Fact;
import fieldpost.engine.wording.Words;
import fieldpost.systems.platoon.rules.BaseRule;
import fieldpost.systems.platoon.rules.HouseRule;
import fieldpost.systems.platoon.rules.PlatoonNumber;
import fieldpost.systems.platoon.rules.Shot;
import fieldpost.systems.platoon.rules.TargetClass;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.rules.orders.Request;
import fieldpost.systems.platoon.staff.BattleFacts.FireSource;
import fieldpost.systems.platoon.staff.BattleFacts.StrikeCalledOff;
import fieldpost.systems.platoon.staff.BattleFacts.StrikeFlown;
import fieldpost.systems.platoon.staff.SideJournal;
import fieldpost.systems.platoon.staff.support.AirAllotment;
import fieldpost.systems.platoon.staff.support.RequestDecision;
import fieldpost.systems.platoon.umpire.battlefield.Army;
import fieldpost.systems.platoon.umpire.battlefield.Battlefield;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** One side's aircraft attacking. */
public record AirStrikes(Battlefield field, Army army) {
    private Army enemy() {
        return field.enemyOf(army);
    }

    public void fly(List<RequestDecision> allocations) {
        allocations.stream().filter(RequestDecision::isGranted).forEach(this::fly);
    }

    private void fly(RequestDecision allocation) {
        Request request = allocation.asked().request();
        Hex hex = request.hex();
        Optional<Unit> friend = AirAllotment.endangered(army.hq(), hex);
        if (friend.isPresent() && !allocation.asked().isExcusedFrom(HouseRule.AIR_SAFETY)) {
            Fact news = new StrikeCalledOff(request.id(), hex, friend.get().toString());
            field.log(Event.of("air", army.id(), Words.of(news, field.theatre().map()))
                    .at(hex)
                    .explainedBy(Working.under(HouseRule.AIR_SAFETY).giving(field.words("called-off"))));
            army.journal()
                    .tellOfRequest(
                            allocation.asked().formation(),
                            allocation.asked().request().id(),
                            news);
            return;
        }
        List<SideJournal.Effect> effects = new ArrayList<>();
        for (int sortie = 0; sortie < allocation.sorties(); sortie++) {
            if (finds(request.id(), hex)) {
                effects.add(strike(request));
            }
        }
        if (!effects.isEmpty()) {
            army.journal()
                    .note(MapMark.over(
                            MapMark.Kind.AIR_STRIKE, allocation.asked().formation(), request.id(), Area.of(hex)));
        }
        Fact news = new StrikeFlown(
                request.id(),
                hex,
                allocation.sorties(),
                effects.size(),
                effects.isEmpty() ? null : Collections.max(effects));
        army.journal()
                .tellOfRequest(
                        allocation.asked().formation(),
                        allocation.asked().request().id(),
                        news,
                        allocation.working());
    }

    boolean finds(String mission, Hex hex) {
        int needed = field.theatre().tables().airFind().in(field.theatre().cover(hex));
        int die = field.dice().roll(army.key("air-find", mission, field.label(hex)), 6);
        Words result = field.words("found", die >= needed);
        field.log(field.event("air", army, mission, field.label(hex), result)
                .at(hex)
                .explainedBy(Working.under(BaseRule.AIR)
                        .given(field.words("Needed"), needed)
                        .rolling(List.of(die))
                        .giving(result)));
        return die >= needed;
    }

    /** Aircraft aim only at what their side has spotted, as guns do. Bombs hit whatever else is there and not hidden. */
    private SideJournal.Effect strike(Request request) {
        Hex hex = request.hex();
        Army victim = army.roster().at(hex).isEmpty() ? enemy() : army;
        List<Unit> exposed = victim.roster().where(unit -> unit.isAt(hex) && !unit.isHidden());
        List<Unit> spotted = exposed.stream()
                .filter(unit -> !field.rules().firing().needsSpotting()
                        || army.spotting().hasSpotted(unit))
                .toList();
        if (request.mission() == Request.Mission.POINT) {
            return pointAttack(request.id(), victim, hex, spotted);
        }
        double firepower = field.theatre().number(PlatoonNumber.AIR_FIREPOWER)
                * (spotted.isEmpty() && field.rules().firing().needsSpotting() ? 0.5 : 1);
        army.hq().intelligence().pound(hex, firepower);
        return areaAttack(request.id(), victim, hex, exposed, firepower);
    }

    SideJournal.Effect areaAttack(String mission, Army victim, Hex hex, List<Unit> targets, double firepower) {
        warn(victim, targets, hex);
        return VolleyResult.fall(
                field, new Shellburst(army, "air-strike", mission, hex, firepower).on(victim, targets));
    }

    SideJournal.Effect pointAttack(String mission, Army victim, Hex hex, List<Unit> targets) {
        List<Unit> vehicle = targets.stream()
                .filter(unit -> unit.type().target() != TargetClass.A)
                .limit(1)
                .toList();
        if (vehicle.isEmpty()) {
            return SideJournal.Effect.UNOBSERVED;
        }
        warn(victim, vehicle, hex);
        Shot shot = Shot.fromAbove(field.theatre(), hex, vehicle, targets);
        return new VolleyResult(
                        field,
                        Volley.point(
                                        army,
                                        victim,
                                        mission,
                                        shot,
                                        field.theatre().number(PlatoonNumber.AIR_GUN))
                                .as("air-strike"))
                .fall();
    }

    private void warn(Army victim, List<Unit> targets, Hex hex) {
        VolleyResult.warn(
                field, victim, targets, hex, victim.equals(army) ? FireSource.OWN_AIRCRAFT : FireSource.AIRCRAFT, null);
    }
}
