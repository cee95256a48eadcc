package fieldpost.server.game.turns;

import fieldpost.engine.view.GameResult;
import fieldpost.server.game.store.Game;

/** The last turn has been published, in the transaction that is still open. */
public record GameEndedEvent(Game game, GameResult result) {}
