package fieldpost.server.game.store;

import fieldpost.engine.scenario.Seat;

/** A seat has sent orders or changed hands, in the transaction that is still open and under the game's lock. */
public record SeatEvent(Game game, Seat seat) {}
