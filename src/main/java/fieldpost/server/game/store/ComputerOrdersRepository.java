package fieldpost.server.game.store;

import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.springframework.data.repository.Repository;

interface ComputerOrdersRepository extends Repository<ComputerOrdersRow, Long> {

    void save(ComputerOrdersRow row);

    List<ComputerOrdersRow> findByGameIdAndTurn(UUID game, int turn);

    Optional<ComputerOrdersRow> findByGameIdAndTurnAndSeat(UUID game, int turn, String seat);

    void deleteByGameIdAndTurnGreaterThan(UUID game, int turn);
}
