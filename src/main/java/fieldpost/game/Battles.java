package fieldpost.game;

import fieldpost.engine.Battle;
import fieldpost.engine.RuleSystems;
import fieldpost.engine.ScenarioFault;
import fieldpost.engine.Setup;
import fieldpost.format.FrozenScenario;
import fieldpost.format.Saves;
import fieldpost.rulebook.Switches;
import java.util.List;
import org.springframework.stereotype.Component;
import org.springframework.util.ConcurrentLruCache;

/** Turns what a game has stored back into something that the engine can play. */
@Component
class Battles {
    private static final int SETUPS_KEPT = 32;

    /** Keyed by the whole frozen scenario, so no server can hold a stale one. */
    private final ConcurrentLruCache<String, Setup<?>> setups;

    private final SnapshotRepository snapshots;
    private final RulingRepository rulings;

    Battles(RuleSystems systems, SnapshotRepository snapshots, RulingRepository rulings) {
        this.setups = new ConcurrentLruCache<>(
                SETUPS_KEPT, saved -> Saves.read(saved, FrozenScenario.class).open(systems));
        this.snapshots = snapshots;
        this.rulings = rulings;
    }

    Setup<?> setup(Game game) {
        return setups.get(game.scenario());
    }

    /** The game's scenario under other house rules, unless it cannot be played so. */
    FrozenScenario under(Game game, Switches rules) {
        List<String> conflicts = setup(game).system().catalogue().conflicts(rules);
        if (!conflicts.isEmpty()) {
            throw Refusal.faulty(String.join(" ", conflicts));
        }
        FrozenScenario changed =
                Saves.read(game.scenario(), FrozenScenario.class).with(rules);
        try {
            setups.get(Saves.write(changed));
        } catch (ScenarioFault fault) {
            throw Refusal.faulty("The scenario cannot be played under these rules. " + fault.getMessage());
        }
        return changed;
    }

    /** The battle as of the last published turn. A resolution in review is no part of it. */
    Battle<?> present(Game game) {
        return after(game, game.progress().lastPublished());
    }

    /** The battle from which the referee's turn begins. It is ahead of the players' in a stretch. */
    Battle<?> beforeReach(Game game) {
        return after(game, game.refereesProgress().lastPublished());
    }

    private Battle<?> after(Game game, int turn) {
        return turn < 0
                ? setup(game).deploy(game.casts(), rulings.inForce(game.id(), 0))
                : Saves.resume(
                        setup(game), snapshots.savedState(game.id(), turn).orElseThrow(), game.casts());
    }
}
