package fieldpost.server.game;

import fieldpost.engine.view.Report;
import java.util.List;

/**
 * A published turn as one side has it.
 *
 * @param played the orders of its seats in that turn
 * @param given the same, but at the end of a stretch those of its first turn, since nobody was asked for later ones
 */
public record PublishedTurn(Report report, List<SeatOrders> played, List<SeatOrders> given) {}
