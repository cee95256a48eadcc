package fieldpost.game;

import fieldpost.engine.Battle;
import fieldpost.engine.RuleSystems;
import fieldpost.engine.Setup;
import fieldpost.format.FrozenScenario;
import fieldpost.format.Saves;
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

    /** The battle as of the last published turn. A resolution in review is no part of it. */
    Battle<?> present(Game game) {
        int published = game.progress().lastPublished();
        return published < 0
                ? setup(game).deploy(game.seed(), rulings.inForce(game.id(), 0))
                : Saves.resume(
                        setup(game), snapshots.savedState(game.id(), published).orElseThrow(), game.seed());
    }
}
