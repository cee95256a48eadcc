package fieldpost.systems.platoon.umpire.combat;

import fieldpost.engine.Event;
import fieldpost.fog.Mark;
import fieldpost.fog.Observation;
import fieldpost.map.Area;
import fieldpost.map.Hex;
import fieldpost.orders.Names;
import fieldpost.rulebook.Working;
import fieldpost.systems.platoon.report.Wording;
import fieldpost.systems.platoon.rules.BaseRule;
import fieldpost.systems.platoon.rules.Figure;
import fieldpost.systems.platoon.rules.HouseRule;
import fieldpost.systems.platoon.rules.Shot;
import fieldpost.systems.platoon.rules.Target;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.rules.orders.Request;
import fieldpost.systems.platoon.staff.Journal;
import fieldpost.systems.platoon.staff.support.AirAllotment;
import fieldpost.systems.platoon.staff.support.Allocation;
import fieldpost.systems.platoon.umpire.Army;
import fieldpost.systems.platoon.umpire.Field;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** One side's aircraft attacking. */
public record AirStrikes(Field field, Army army) {
    private Army enemy() {
        return field.enemyOf(army);
    }

    public void fly(List<Allocation> allocations) {
        allocations.stream().filter(Allocation::isGranted).forEach(this::fly);
    }

    private void fly(Allocation allocation) {
        Request request = allocation.asked().request();
        Hex hex = request.hex();
        String place = field.theatre().map().describe(hex);
        Optional<Unit> friend = AirAllotment.endangered(army.hq(), hex);
        if (friend.isPresent()) {
            String text = "Request " + request.id() + ": the strike on " + place + " was called off, as " + friend.get()
                    + " was too near.";
            field.log(Event.of("air", army.id(), text)
                    .at(hex)
                    .explainedBy(Working.under(HouseRule.AIR_SAFETY).giving("called off")));
            army.journal().tell(Observation.Topic.SUPPORT, allocation.asked().formation(), text);
            return;
        }
        List<Journal.Effect> effects = new ArrayList<>();
        for (int sortie = 0; sortie < allocation.sorties(); sortie++) {
            if (finds(request.id(), hex)) {
                effects.add(strike(request));
            }
        }
        if (!effects.isEmpty()) {
            army.journal()
                    .note(Mark.over(Mark.Kind.AIR_STRIKE, allocation.asked().formation(), request.id(), Area.of(hex)));
        }
        String text = effects.isEmpty()
                ? "the aircraft could not find " + place
                : effects.size() + " of " + Names.count(allocation.sorties(), "sortie") + " attacked " + place + "; "
                        + Wording.effect(Collections.max(effects));
        army.journal()
                .tell(new Observation(
                        Observation.Topic.SUPPORT,
                        allocation.asked().formation(),
                        "",
                        "Request " + request.id() + ": " + text + ".",
                        List.of(allocation.working())));
    }

    boolean finds(String mission, Hex hex) {
        int needed = field.theatre().tables().airFind().in(field.theatre().cover(hex));
        int die = field.dice().roll(army.key("air-find", mission, field.label(hex)), 6);
        String result = die >= needed ? "found" : "not found";
        field.log(Event.of(
                        "air",
                        army.id(),
                        "A sortie of " + mission + " looks for " + field.label(hex) + ": " + result + ".")
                .at(hex)
                .explainedBy(Working.under(BaseRule.AIR)
                        .given("Needed", needed)
                        .rolling(List.of(die))
                        .giving(result)));
        return die >= needed;
    }

    /** Aircraft aim only at what their side has spotted, as guns do. Nothing hidden is hit. */
    private Journal.Effect strike(Request request) {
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
        double firepower = field.theatre().figure(Figure.AIR_FIREPOWER)
                * (spotted.isEmpty() && field.rules().firing().needsSpotting() ? 0.5 : 1);
        army.hq().intelligence().pound(hex, firepower);
        return areaAttack(request.id(), victim, hex, spotted.isEmpty() ? exposed : spotted, firepower);
    }

    Journal.Effect areaAttack(String mission, Army victim, Hex hex, List<Unit> targets, double firepower) {
        warn(victim, targets, hex);
        return new Impact(
                        field,
                        Volley.area(army, victim, mission, Aiming.fromAbove(field, hex, targets), firepower)
                                .as("air-strike"))
                .fall();
    }

    Journal.Effect pointAttack(String mission, Army victim, Hex hex, List<Unit> targets) {
        List<Unit> vehicle = targets.stream()
                .filter(unit -> unit.type().target() != Target.A)
                .limit(1)
                .toList();
        if (vehicle.isEmpty()) {
            return Journal.Effect.UNOBSERVED;
        }
        warn(victim, vehicle, hex);
        Shot shot = Shot.fromAbove(field.theatre(), hex, vehicle, Unit.steps(targets));
        return new Impact(
                        field,
                        Volley.point(
                                        army,
                                        victim,
                                        mission,
                                        shot,
                                        field.theatre().figure(Figure.AIR_GUN))
                                .as("air-strike"))
                .fall();
    }

    private void warn(Army victim, List<Unit> targets, Hex hex) {
        Impact.warn(
                field,
                victim,
                targets,
                hex,
                victim.equals(army) ? Journal.Incoming.OWN_AIRCRAFT : "enemy aircraft",
                null);
    }
}
