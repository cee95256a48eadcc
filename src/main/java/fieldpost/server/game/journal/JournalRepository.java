package fieldpost.server.game.journal;

import java.util.List;
import java.util.UUID;
import org.springframework.data.repository.Repository;

interface JournalRepository extends Repository<JournalEntry, Long> {

    void save(JournalEntry entry);

    List<JournalEntry> findByGameIdOrderByIdDesc(UUID game);
}
