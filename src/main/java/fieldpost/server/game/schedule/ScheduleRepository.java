package fieldpost.server.game.schedule;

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
                or g.phase = 'OPEN' and g.stand_in and s.due_at <= :soon
                or g.phase = 'OPEN' and s.when_ready and not s.full_term
                    and exists (select from orders o where o.game_id = g.id and o.turn = g.turn)
                    and not exists (
                        select from seat t where t.game_id = g.id and t.player_id is not null and not exists (
                            select from orders o
                            where o.game_id = g.id and o.turn = g.turn and o.seat = t.key and o.version is not null)))
            order by step.at""")
    List<UUID> findStirring(Instant now, Instant soon, Instant backAt, Instant graceUntil);
}
