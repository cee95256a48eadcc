package fieldpost.game.post;

import java.util.List;
import java.util.UUID;
import org.springframework.data.repository.Repository;

interface NoticeRepository extends Repository<Notice, Long> {
    void save(Notice notice);

    List<Notice> findByGameIdOrderById(UUID game);

    List<Notice> findByGameIdAndTurnOrderById(UUID game, int turn);
}
