package fieldpost.server.game.store;

import java.util.List;
import java.util.UUID;
import org.springframework.data.repository.Repository;

interface RuleChangeRepository extends Repository<RuleChange, Long> {
    void save(RuleChange change);

    List<RuleChange> findByGameIdOrderById(UUID game);
}
