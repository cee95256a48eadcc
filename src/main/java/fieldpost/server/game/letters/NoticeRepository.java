package fieldpost.server.game.letters;

import java.util.List;
import java.util.UUID;
import org.springframework.data.jpa.repository.Modifying;
import org.springframework.data.jpa.repository.Query;
import org.springframework.data.repository.Repository;

interface NoticeRepository extends Repository<Notice, Long> {
    void save(Notice notice);

    List<Notice> findByGameIdOrderById(UUID game);

    List<Notice> findByGameIdAndTurnAndTakenDownFalseOrderById(UUID game, int turn);

    @Modifying
    @Query("update Notice set takenDown = true where gameId = :game and turn >= :from")
    void takeDown(UUID game, int from);
}
