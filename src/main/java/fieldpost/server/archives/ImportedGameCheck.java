package fieldpost.server.archives;

import static java.util.Objects.requireNonNull;

import fieldpost.engine.scenario.Scenario;
import fieldpost.engine.scenario.ScenarioFault;
import fieldpost.server.Refusal;
import fieldpost.server.account.EmailAddress;
import fieldpost.server.game.GamePhase;
import fieldpost.server.game.GameProgress;
import fieldpost.server.game.schedule.ScheduleForm;
import fieldpost.server.game.schedule.ScheduleRepository;
import fieldpost.server.game.store.BattleService;
import fieldpost.server.game.store.Game;
import fieldpost.server.game.store.GameSeat;
import fieldpost.server.game.store.OrderBookService;
import fieldpost.server.game.store.SnapshotRepository;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.springframework.stereotype.Component;

/** Opens all that an imported game will be asked for, so that a fault shows now and not in the middle of a turn. */
@Component
record ImportedGameCheck(
        BattleService battles, SnapshotRepository snapshots, OrderBookService orders, ScheduleRepository schedules) {

    void pass(Game game) {
        open("its scenario", () -> battles.setup(game));
        open("its seed", game::casts);
        open(
                "its schedule",
                () -> schedules
                        .findById(game.id())
                        .map(schedule -> ScheduleForm.of(schedule.terms()).read()));
        Scenario scenario = battles.setup(game).scenario();
        if (!game.seats().stream().map(GameSeat::seat).toList().equals(scenario.seats())) {
            throw Refusal.faulty("The archive is damaged: its seats are not those of its scenario.");
        }
        game.seats().stream()
                .flatMap(gameSeat -> gameSeat.awaited().stream())
                .filter(address -> EmailAddress.parse(address).isEmpty())
                .findFirst()
                .ifPresent(address -> {
                    throw Refusal.faulty("The archive is damaged. " + EmailAddress.complaint(address));
                });
        if (game.turn() < 0
                || game.reach() < game.turn()
                || game.reach() > scenario.timetable().turns()) {
            throw Refusal.faulty("The archive is damaged: its scenario has no turn " + game.reach() + ".");
        }
        GameProgress progress = game.refereesProgress();
        int resolved = progress.phase() == GamePhase.REVIEW ? progress.turn() : progress.lastPublished();
        IntStream.rangeClosed(0, resolved).forEach(turn -> open("turn " + turn, () -> read(game, scenario, turn)));
        open(
                "the position",
                () -> List.of(
                        battles.present(game).truth(), battles.beforeReach(game).truth()));
        open("the pending orders", () -> orders.standing(game, game.turn()));
    }

    private List<Object> read(Game game, Scenario scenario, int turn) {
        return List.of(
                snapshots.inputs(game.id(), turn),
                snapshots.truth(game.id(), turn),
                scenario.sides().stream()
                        .map(side ->
                                snapshots.report(game.id(), turn, side.id()).orElseThrow())
                        .toList());
    }

    private static void open(String what, Supplier<?> reading) {
        try {
            requireNonNull(reading.get());
        } catch (ScenarioFault fault) {
            throw Refusal.faulty("The archive's scenario cannot be played here. " + fault.getMessage());
        } catch (RuntimeException fault) {
            throw Refusal.faulty(
                    "The archive is damaged, or was made by a newer Fieldpost: " + what + " cannot be read.");
        }
    }
}
