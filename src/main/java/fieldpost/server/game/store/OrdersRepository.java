package fieldpost.server.game.store;

import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.springframework.data.jpa.repository.NativeQuery;
import org.springframework.data.jpa.repository.Query;
import org.springframework.data.repository.Repository;

public interface OrdersRepository extends Repository<OrdersRow, Long> {

    void save(OrdersRow row);

    Optional<OrdersRow> findFirstByGameIdAndSeatOrderByIdDesc(UUID game, String seat);

    /** Each seat's last accepted orders, in the order in which they came. */
    @Query("""
            select o from OrdersRow o where o.id in (
                select max(v.id) from OrdersRow v
                where v.gameId = :game and v.turn = :turn and v.version is not null group by v.seat)
            order by o.id""")
    List<OrdersRow> findStanding(UUID game, int turn);

    /** For each published turn that asked the seat for orders, the latest first: whether it sent any. */
    @NativeQuery("""
            select exists (
                select from orders o
                where o.game_id = s.game_id and o.turn = s.turn and o.seat = :seat and o.version is not null)
            from snapshot s
            where s.game_id = :game and s.turn >= :from and s.published_at is not null and s.taken_back_at is null
            and not exists (
                select from snapshot later
                where later.game_id = s.game_id and later.published_at is not null
                and s.turn between later.turn - later.covers + 2 and later.turn and later.taken_back_at is null)
            order by s.turn desc""")
    List<Boolean> findAttendance(UUID game, String seat, int from);
}
