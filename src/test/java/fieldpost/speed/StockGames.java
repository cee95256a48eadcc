package fieldpost.speed;

import fieldpost.dice.Seed;
import fieldpost.engine.Battle;
import fieldpost.engine.Setup;
import fieldpost.orders.OrderFile;
import fieldpost.simulation.Match;

/** Whole games on the stock plans, with seeds that come round again so that every iteration plays much the same. */
final class StockGames {
    private static final int SEEDS = 4;

    private final Setup<?> setup;
    private int played;

    StockGames(Setup<?> setup) {
        this.setup = setup;
    }

    Match begin() {
        return new Match(setup, OrderFile.EMPTY, Seed.ofPhrase("measure " + played++ % SEEDS));
    }

    /** From deployment to the result, keeping only the present state. */
    Battle<?> play() {
        Match match = begin();
        while (match.hasNext()) {
            match.next();
        }
        return match.battle();
    }
}
