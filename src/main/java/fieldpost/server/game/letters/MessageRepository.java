package fieldpost.server.game.letters;

import java.util.List;
import java.util.UUID;
import org.springframework.data.repository.Repository;

interface MessageRepository extends Repository<MessageRow, Long> {
    void save(MessageRow row);

    List<MessageRow> findByGameIdOrderByIdDesc(UUID game);

    List<MessageRow> findByGameIdAndSideOrderByIdDesc(UUID game, String side);
}
