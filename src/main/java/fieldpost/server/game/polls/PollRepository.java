package fieldpost.server.game.polls;

import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.springframework.data.repository.Repository;

interface PollRepository extends Repository<Poll, Long> {
    void save(Poll poll);

    List<Poll> findByGameIdOrderByIdDesc(UUID game);

    List<Poll> findByGameIdAndStateOrderById(UUID game, PollQuestion.State state);

    default List<Poll> findOpen(UUID game) {
        return findByGameIdAndStateOrderById(game, PollQuestion.State.OPEN);
    }

    default Optional<Poll> findOpen(UUID game, String rule) {
        return findOpen(game).stream().filter(poll -> poll.rule().equals(rule)).findFirst();
    }
}
