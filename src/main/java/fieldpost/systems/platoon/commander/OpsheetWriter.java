package fieldpost.systems.platoon.commander;

import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.joining;

import fieldpost.engine.Appointment;
import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.orders.Names;
import fieldpost.systems.common.rules.Mission;
import fieldpost.systems.platoon.commander.Intention.Stance;
import fieldpost.systems.platoon.rules.OpsheetType;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.staff.Headquarters;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** Writes one opsheet for an intention. */
record OpsheetWriter(Briefing briefing, Decision decision) {

    /** Troops that wait do not give themselves away to an enemy beyond this. */
    private static final int WAITING_FIRE = 3;

    private Headquarters hq() {
        return briefing.hq();
    }

    private String label(Hex hex) {
        return briefing.grid().label(hex);
    }

    static String nameFor(Intention intention) {
        Goal goal = intention.goal();
        String verb = switch (intention.stance()) {
            case ATTACK -> "take";
            case HOLD -> "hold";
            case WAIT -> "wait-for";
        };
        return goal == null ? "reserve" : verb + "-" + Names.key(goal.name()).replaceAll("[^\\p{L}\\p{N}]+", "-");
    }

    /** Empty if the neighbours' zones leave it no ground. */
    Optional<String> write(Intention intention, String name, boolean isStandby) {
        Zoning zoning = new Zoning(briefing, decision);
        Goal goal = intention.goal();
        List<Unit> units = intention.units();
        Hex assembly =
                goal == null ? rear(units, zoning) : new Ground(briefing).assembly(goal, units, zoning.unclaimed());
        Goal bound = intention.stance() == Stance.WAIT ? null : goal;
        Zoning.Zone zone = bound == null ? zoning.forWaiting(assembly) : zoning.forGoal(bound, units);
        if (zone.area().isEmpty()) {
            return Optional.empty();
        }
        List<String> lines = new ArrayList<>(isStandby ? List.of("standby") : List.of());
        lines.add("units " + who(hq(), units));
        lines.add("zone " + briefing.grid().label(zone.area()));
        if (bound == null) {
            lines.add("objective " + label(assembly));
            lines.add("failure " + label(hq().side().base()));
            lines.add("fire within " + WAITING_FIRE);
        } else {
            lines.add("objective " + bound.inOrders(zone.area(), briefing.grid()));
            lines.add("failure " + label(assembly));
        }
        if (bound != null && intention.stance() == Stance.HOLD) {
            lines.addAll(reserve(bound, units, zone.area()));
        }
        lines.addAll(new Agreements(briefing, decision).forOpsheet(bound, zone));
        String head = "opsheet " + name + " " + Names.of(typeOf(intention.stance())) + "\n";
        return Optional.of(lines.stream().map(line -> "  " + line + "\n").collect(joining("", head, "end\n")));
    }

    private OpsheetType typeOf(Stance stance) {
        return switch (stance) {
            case ATTACK -> OpsheetType.ATTACK;
            case HOLD -> briefing.digs() ? OpsheetType.PREPARED_DEFENCE : OpsheetType.HASTY_DEFENCE;
            case WAIT -> OpsheetType.HASTY_DEFENCE;
        };
    }

    /** If the others fill the place, the last company stays out of the shelling until the enemy breaks in. */
    private List<String> reserve(Goal goal, List<Unit> units, Area zone) {
        List<Unit> line = units.stream()
                .filter(unit -> !unit.kind().isSupportWeapon() && unit.canHoldGround())
                .toList();
        Optional<Unit> last = line.stream()
                .filter(unit -> !unit.company().isEmpty())
                .max(comparingInt(unit -> goal.area().distanceTo(unit.hex())));
        List<Unit> held = line.stream()
                .filter(unit ->
                        last.isPresent() && unit.company().equals(last.get().company()))
                .toList();
        if (held.isEmpty()
                || line.size() - held.size()
                        < Math.max(2 * held.size(), goal.area().size() + 2)) {
            return List.of();
        }
        return new Ground(briefing)
                .behind(goal, held, zone)
                .map(hex -> List.of(
                        "reserve " + who(hq(), held) + " at " + label(hex),
                        "if enemy in " + goal.inOrders(zone, briefing.grid())
                                + " or losses over 20% then commit-reserve"))
                .orElse(List.of());
    }

    /** Where troops with no goal wait: where their mission says, or where they are if that is out of the fight. */
    private Hex rear(List<Unit> units, Zoning zoning) {
        Optional<Mission> mission = briefing.missionOf(briefing.seat());
        Area given = briefing.reservesPlace();
        if (!given.isEmpty()) {
            return given.centre();
        }
        Area open = zoning.unclaimed();
        Hex here = Area.of(units.stream().map(Unit::hex).toList()).centre();
        boolean stays = briefing.plays(Appointment.Manner.STAND_IN)
                || mission.filter(each -> each.task() == Mission.Task.DEFEND).isPresent();
        return hq().intelligence()
                .nearestTo(here)
                .filter(enemy -> !stays && enemy.hex().distanceTo(here) <= 2 * Appreciation.AT_THE_GOAL)
                .map(enemy -> new Ground(briefing).assembly(Goal.on(Area.of(enemy.hex()), briefing, 0), units, open))
                .orElse(open.isEmpty() ? here : open.nearestTo(here));
    }

    /** Whole companies by their id, other units singly. */
    static String who(Headquarters hq, List<Unit> units) {
        Set<Unit> named = new HashSet<>(units);
        Map<String, Boolean> isWhole = new HashMap<>();
        Predicate<String> whole = company -> isWhole.computeIfAbsent(
                company, id -> hq.roster().named(id).stream().allMatch(unit -> unit.isGone() || named.contains(unit)));
        return units.stream()
                .map(unit -> !unit.company().isEmpty() && whole.test(unit.company()) ? unit.company() : unit.id())
                .distinct()
                .collect(joining(" "));
    }
}
