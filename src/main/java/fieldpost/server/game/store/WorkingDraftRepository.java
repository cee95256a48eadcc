package fieldpost.server.game.store;

import java.util.Optional;
import java.util.UUID;
import org.springframework.data.repository.Repository;

public interface WorkingDraftRepository extends Repository<WorkingDraftRow, Long> {

    void save(WorkingDraftRow row);

    Optional<WorkingDraftRow> findByGameIdAndSeatAndByReferee(UUID game, String seat, boolean byReferee);
}
