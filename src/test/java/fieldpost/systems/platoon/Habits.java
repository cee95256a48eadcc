package fieldpost.systems.platoon;

import fieldpost.engine.GameSetup;
import fieldpost.engine.Resolution;
import fieldpost.engine.map.Hex;
import fieldpost.systems.platoon.rules.OpsheetType;
import fieldpost.systems.platoon.rules.Presence;
import fieldpost.systems.platoon.rules.SavedUnit;
import fieldpost.systems.platoon.rules.Theatre;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.rules.UnitKind;
import fieldpost.systems.platoon.rules.UnitMode;
import fieldpost.systems.platoon.rules.orders.Clause;
import fieldpost.systems.platoon.rules.orders.Opsheet;
import fieldpost.systems.platoon.staff.Knowledge;
import fieldpost.systems.platoon.staff.Plan;
import fieldpost.systems.platoon.staff.UnitDuty;
import fieldpost.systems.platoon.umpire.battlefield.BattleState;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Counts what a club player would frown at in a staff, though no rule forbids it.
 *
 * @param chances for each habit, how often the staff could have shown it
 */
record Habits(Map<Habit, Integer> shown, Map<Habit, Integer> chances) {
    enum Habit {
        CROWDING("unit-turns in a crowd"),
        RESTLESS_MORTAR("turns in which a mortar that had its objective in range, and was in no danger, moved"),
        UNOBSERVED_REQUEST("requests for artillery that nobody observed"),
        TO_AND_FRO("unit-turns that end where the last but one did, after a move away, with no fire or new order");

        final String title;

        Habit(String title) {
            this.title = title;
        }
    }

    private static final int MORTAR_REACH = 14;
    private static final int DANGER = 6;

    Habits() {
        this(new EnumMap<>(Habit.class), new EnumMap<>(Habit.class));
    }

    static Habits sum(List<Habits> all) {
        Habits sum = new Habits();
        for (Habits each : all) {
            each.shown.forEach((habit, count) -> sum.shown.merge(habit, count, Integer::sum));
            each.chances.forEach((habit, count) -> sum.chances.merge(habit, count, Integer::sum));
        }
        return sum;
    }

    double percent(Habit habit) {
        return 100.0 * shown.get(habit) / chances.get(habit);
    }

    private void count(Habit habit, boolean isShown) {
        chances.merge(habit, 1, Integer::sum);
        shown.merge(habit, isShown ? 1 : 0, Integer::sum);
    }

    static Habits in(GameSetup<?> setup, List<Resolution<?>> game) {
        Habits habits = new Habits();
        Theatre theatre = Theatre.of(setup.scenario());
        for (int side = 0; side < 2; side++) {
            List<Knowledge> turns = new ArrayList<>();
            for (Resolution<?> turn : game) {
                turns.add(((BattleState) turn.state()).forces().get(side).knowledge());
                if (turns.size() > 1) {
                    habits.look(theatre, turns);
                }
            }
        }
        game.stream()
                .flatMap(turn -> turn.reports().stream())
                .flatMap(report -> report.requests().stream())
                .filter(request -> !request.what().toString().startsWith("air"))
                .forEach(request -> habits.count(
                        Habit.UNOBSERVED_REQUEST, request.reason().key().equals("Unobserved")));
        return habits;
    }

    /** One unit at the end of a turn. */
    private record Moment(Knowledge side, SavedUnit unit, UnitDuty.Saved duty) {
        static Optional<Moment> of(Knowledge side, String id) {
            return side.roster().units().stream()
                    .filter(unit -> unit.badge().id().equals(id) && unit.presence() == Presence.ON_MAP)
                    .findFirst()
                    .map(unit -> new Moment(side, unit, side.plans().duties().get(id)));
        }

        Optional<Opsheet> sheet() {
            return side.plans().plans().stream()
                    .filter(plan -> plan.number() == duty.plan())
                    .map(Plan.Saved::sheet)
                    .findFirst();
        }

        /** On the same opsheet as before, with no instruction, no assembling and no fire since some turn. */
        boolean isLeftAloneSince(Moment before, int turn) {
            return sheet().isPresent()
                    && duty.plan() == before.duty.plan()
                    && duty.role() == before.duty.role()
                    && before.duty.instructions().isEmpty()
                    && duty.instructedIn() < turn
                    && unit.firedOnIn() < turn - 1
                    && side.plans().plans().stream()
                            .noneMatch(plan -> plan.number() > duty.plan()
                                    && plan.sheet().assembly().isPresent()
                                    && plan.sheet()
                                            .units()
                                            .contains(unit.badge().id()));
        }
    }

    private void look(Theatre theatre, List<Knowledge> turns) {
        int turn = turns.size() - 1;
        List<Unit> units = turns.get(turn).roster().units().stream()
                .map(saved -> new Unit(saved, theatre, (unit, hex) -> {}))
                .filter(Unit::isOnMap)
                .toList();
        for (Unit unit : units) {
            Moment now = Moment.of(turns.get(turn), unit.id()).orElseThrow();
            Optional<Moment> last = Moment.of(turns.get(turn - 1), unit.id());
            count(
                    Habit.CROWDING,
                    theatre.tables()
                            .isCrowd(units.stream()
                                    .filter(other -> other.isAt(unit.hex()))
                                    .toList()));
            last.filter(was ->
                            unit.kind() == UnitKind.MORTAR && now.isLeftAloneSince(was, turn) && isWellPlaced(was, now))
                    .ifPresent(was -> count(Habit.RESTLESS_MORTAR, !unit.isAt(was.unit.hex())));
            if (turn > 1 && last.isPresent()) {
                Moment.of(turns.get(turn - 2), unit.id())
                        .filter(was -> now.isLeftAloneSince(was, turn - 1))
                        .ifPresent(was -> count(
                                Habit.TO_AND_FRO,
                                unit.isAt(was.unit.hex())
                                        && !unit.isAt(last.get().unit.hex())));
            }
        }
    }

    /** Set up behind an attack or a defence that has other troops to hold the objective. */
    private static boolean isWellPlaced(Moment was, Moment now) {
        Opsheet sheet = now.sheet().orElseThrow();
        Hex hex = was.unit.hex();
        int distance = sheet.objectiveArea().distanceTo(hex);
        return sheet.type() != OpsheetType.MOVE
                && now.duty.role() == UnitDuty.Role.ON_ROUTE
                && was.unit.mode() != UnitMode.MOVE
                && sheet.all(Clause.Task.class).isEmpty()
                && sheet.zone().contains(hex)
                && distance >= DANGER
                && distance <= MORTAR_REACH
                && now.side.contacts().stream()
                        .allMatch(contact -> contact.hex().distanceTo(hex) > DANGER);
    }
}
