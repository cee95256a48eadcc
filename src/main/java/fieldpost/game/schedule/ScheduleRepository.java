package fieldpost.game.schedule;

import fieldpost.account.Account;
import fieldpost.engine.Seat;
import fieldpost.game.Phase;
import fieldpost.game.store.Game;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.springframework.data.jpa.repository.NativeQuery;
import org.springframework.data.repository.Repository;

public interface ScheduleRepository extends Repository<Schedule, UUID> {
    Schedule save(Schedule schedule);

    void delete(Schedule schedule);

    Optional<Schedule> findById(UUID game);

    /** Games in which something may be due. Whether it is, is decided under each game's lock. */
    @NativeQuery("""
            select s.game_id from schedule s join game g on g.id = s.game_id
            cross join lateral (select case g.phase when 'OPEN' then s.due_at else s.publish_at end as at) step
            where g.phase in ('OPEN', 'REVIEW') and not s.paused and (s.retry_at is null or s.retry_at <= :now)
            and (step.at <= :now or s.remind_at <= :now
                or s.set_at < :backAt and step.at < :graceUntil
                or g.phase = 'OPEN' and s.when_ready and not s.full_term
                    and exists (select from orders o where o.game_id = g.id and o.turn = g.turn)
                    and not exists (
                        select from seat t where t.game_id = g.id and t.player_id is not null and not exists (
                            select from orders o
                            where o.game_id = g.id and o.turn = g.turn and o.seat = t.key and o.version is not null)))
            order by step.at""")
    List<UUID> findStirring(Instant now, Instant backAt, Instant graceUntil);

    /** Only an open turn has one. */
    default Optional<Deadline> deadline(Game game) {
        return game.progress().phase() == Phase.OPEN ? findById(game.id()).map(Schedule::deadline) : Optional.empty();
    }

    /** Words to follow a call for orders, such as " by Saturday 18 May, 20:00 Berlin time"; or none. */
    default String byWhen(Game game, Seat seat, int turn) {
        return deadline(game)
                .filter(deadline -> deadline.at() != null && turn == game.turn())
                .map(deadline -> " by "
                        + deadline.when(game.seat(seat.id())
                                .player()
                                .flatMap(Account::zone)
                                .orElse(null)))
                .orElse("");
    }
}
