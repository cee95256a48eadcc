package fieldpost.server.game.store;

import fieldpost.engine.scenario.Seat;
import fieldpost.engine.wording.Words;
import fieldpost.server.account.Account;
import fieldpost.server.game.Deadline;
import fieldpost.server.game.GamePhase;
import java.time.Instant;
import java.time.ZoneId;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.data.jpa.repository.Query;
import org.springframework.data.repository.Repository;

/** Reads a game's deadline for its letters and pages, which need nothing else of its schedule. */
public interface DeadlineRepository extends Repository<Game, UUID> {
    record Row(@Nullable Instant dueAt, boolean paused, String zone, boolean whenReady) {}

    @Query(
            "select new fieldpost.server.game.store.DeadlineRepository$Row(s.dueAt, s.paused, s.zone, s.whenReady) from Schedule s where s.gameId = :game")
    Optional<Row> findRow(UUID game);

    /** Only an open turn has one. */
    default Optional<Deadline> deadline(Game game) {
        return game.phase() == GamePhase.OPEN
                ? findRow(game.id())
                        .map(row ->
                                new Deadline(row.paused() ? null : row.dueAt(), ZoneId.of(row.zone()), row.whenReady()))
                : Optional.empty();
    }

    /** Whether the open turn has a deadline, and no later than that. */
    default boolean fallsBy(Game game, Instant moment) {
        return deadline(game)
                .map(Deadline::at)
                .filter(at -> !at.isAfter(moment))
                .isPresent();
    }

    /** When a seat's orders for a turn are due, as its player reads it. */
    default Optional<Words> dueFor(Game game, Seat seat, int turn) {
        GameSeat gameSeat = game.seat(seat.id());
        return deadline(game)
                .filter(deadline -> deadline.at() != null && turn == game.turn())
                .map(deadline ->
                        deadline.when(gameSeat.player().flatMap(Account::zone).orElse(null)));
    }
}
