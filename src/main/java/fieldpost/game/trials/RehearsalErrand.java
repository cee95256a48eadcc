package fieldpost.game.trials;

import fieldpost.engine.Battle;
import fieldpost.fog.SideView;
import fieldpost.format.Saves;
import fieldpost.game.store.Battles;
import fieldpost.game.store.Game;
import fieldpost.game.store.GameRepository;
import fieldpost.jobs.Errand;
import fieldpost.simulation.Rehearsal;
import fieldpost.simulation.RehearsalTally;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.function.IntFunction;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Transactional;

/** Plays rehearsals for the queue, each on the view that its side has at that moment. */
@Component
class RehearsalErrand implements Errand<RehearsalErrand.Input, RehearsalTally> {
    private final GameRepository games;
    private final Battles battles;

    /** @param position tells whether the side still knows what it knew, under the same rules */
    record Input(UUID game, String position, Rehearsal rehearsal) {}

    RehearsalErrand(GameRepository games, Battles battles) {
        this.games = games;
        this.battles = battles;
    }

    static String position(Game game, Battle<?> battle, SideView view) {
        String known =
                Saves.write(List.of(game.turn(), battle.setup().scenario().rules(), view.situation()));
        return UUID.nameUUIDFromBytes(known.getBytes(StandardCharsets.UTF_8)).toString();
    }

    @Override
    public String kind() {
        return "rehearsal";
    }

    @Override
    public Class<Input> inputType() {
        return Input.class;
    }

    @Override
    public Class<RehearsalTally> tallyType() {
        return RehearsalTally.class;
    }

    @Override
    public boolean isUrgent() {
        return true;
    }

    /** If another turn has begun meanwhile, the runs that are left add nothing. */
    @Override
    @Transactional(readOnly = true)
    public Runner<RehearsalTally> prepare(Input input) {
        Game game = games.read(input.game());
        Battle<?> battle = battles.present(game);
        SideView view = battle.view(input.rehearsal().seat().side());
        IntFunction<RehearsalTally> runs = input.rehearsal().orders().get(0).turn() == game.turn()
                ? input.rehearsal().runs(battle.setup().system(), view)
                : run -> RehearsalTally.NONE;
        return (soFar, run) ->
                Objects.requireNonNullElse(soFar, RehearsalTally.NONE).plus(runs.apply(run));
    }
}
