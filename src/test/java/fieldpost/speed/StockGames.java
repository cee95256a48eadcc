package fieldpost.speed;

import fieldpost.engine.Battle;
import fieldpost.engine.GameSetup;
import fieldpost.engine.dice.Seed;
import fieldpost.engine.orders.OrderFile;
import fieldpost.simulation.ScriptedGame;

/** Whole games on the stock plans, with seeds that come round again so that every iteration plays much the same. */
final class StockGames {
    private static final int SEEDS = 4;

    private final GameSetup<?> setup;
    private int played;

    StockGames(GameSetup<?> setup) {
        this.setup = setup;
    }

    ScriptedGame begin() {
        return new ScriptedGame(setup, OrderFile.EMPTY, Seed.ofPhrase("measure " + played++ % SEEDS));
    }

    /** From deployment to the result, keeping only the present state. */
    Battle<?> play() {
        ScriptedGame match = begin();
        while (match.hasNext()) {
            match.next();
        }
        return match.battle();
    }
}
