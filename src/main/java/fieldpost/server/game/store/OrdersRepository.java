package fieldpost.server.game.store;

import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.springframework.data.jpa.repository.Query;
import org.springframework.data.repository.Repository;

interface OrdersRepository extends Repository<OrdersRow, Long> {

    void save(OrdersRow row);

    Optional<OrdersRow> findFirstByGameIdAndSeatOrderByIdDesc(UUID game, String seat);

    /** Each seat's last accepted orders, in the order in which they came. */
    @Query("""
            select o from OrdersRow o where o.id in (
                select max(v.id) from OrdersRow v
                where v.gameId = :game and v.turn = :turn and v.version is not null group by v.seat)
            order by o.id""")
    List<OrdersRow> findStanding(UUID game, int turn);
}
