package fieldpost.server.game.store;

import fieldpost.engine.Ruling;
import java.util.List;
import java.util.UUID;
import org.springframework.data.jpa.repository.Query;
import org.springframework.data.repository.Repository;

public interface RulingRepository extends Repository<RulingRow, Long> {

    void save(RulingRow row);

    @Query("""
            select r from RulingRow r
            where r.gameId = :game and r.turn = :turn and not r.withdrawn and not exists (
                select 1 from OrdersRow o
                where o.gameId = :game and o.turn = :turn and o.seat = r.seat and o.version > r.ordersVersion)
            order by r.id""")
    List<RulingRow> findStanding(UUID game, int turn);

    List<RulingRow> findByGameIdOrderById(UUID game);

    List<RulingRow> findByGameIdAndProvisionalTrueOrderById(UUID game);

    @Query("select distinct turn from RulingRow where gameId = :game and turn >= :first order by turn")
    List<Integer> findTurnsFrom(UUID game, int first);

    default List<Ruling> inForce(UUID game, int turn) {
        return findStanding(game, turn).stream().map(RulingRow::ruling).toList();
    }
}
