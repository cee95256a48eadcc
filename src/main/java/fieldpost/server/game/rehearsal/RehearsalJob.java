package fieldpost.server.game.rehearsal;

import fieldpost.engine.GameSetup;
import fieldpost.engine.view.Report;
import fieldpost.engine.view.SideView;
import fieldpost.files.saves.Saves;
import fieldpost.server.game.store.BattleService;
import fieldpost.server.game.store.Game;
import fieldpost.server.game.store.GameRepository;
import fieldpost.server.jobs.JobKind;
import fieldpost.simulation.rehearsal.Rehearsal;
import fieldpost.simulation.rehearsal.RehearsalTally;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.function.IntFunction;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Transactional;

/** Plays rehearsals for the queue, each on the view that its side has at that moment. */
@Component
class RehearsalJob implements JobKind<RehearsalJob.Input, RehearsalTally> {
    private final GameRepository games;
    private final BattleService battles;

    /** @param position tells whether the side still knows what it knew, under the same rules */
    record Input(UUID game, String position, Rehearsal rehearsal) {}

    RehearsalJob(GameRepository games, BattleService battles) {
        this.games = games;
        this.battles = battles;
    }

    static String position(Game game, GameSetup<?> setup, Report situation) {
        String known = Saves.write(List.of(game.turn(), setup.scenario().rules(), situation));
        return UUID.nameUUIDFromBytes(known.getBytes(StandardCharsets.UTF_8)).toString();
    }

    @Override
    public Traits<Input, RehearsalTally> traits() {
        return new Traits<>("rehearsal", Input.class, RehearsalTally.class, true);
    }

    /** If another turn has begun meanwhile, the runs that are left add nothing. */
    @Override
    @Transactional(readOnly = true)
    public Runner<RehearsalTally> prepare(Input input) {
        Game game = games.read(input.game());
        SideView view = battles.known(game, input.rehearsal().seat().side()).view();
        IntFunction<RehearsalTally> runs = input.rehearsal().orders().get(0).turn() == game.turn()
                ? input.rehearsal().runs(battles.setup(game).system(), view)
                : run -> RehearsalTally.NONE;
        return (soFar, run) ->
                Objects.requireNonNullElse(soFar, RehearsalTally.NONE).plus(runs.apply(run));
    }
}
