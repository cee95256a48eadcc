package fieldpost.server.game.store;

import fieldpost.server.Refusal;
import fieldpost.server.game.GamePhase;
import fieldpost.server.game.SeatAccess;
import jakarta.persistence.LockModeType;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.data.jpa.repository.Lock;
import org.springframework.data.jpa.repository.NativeQuery;
import org.springframework.data.jpa.repository.Query;
import org.springframework.data.repository.Repository;

public interface GameRepository extends Repository<Game, UUID> {

    /** Returns the copy that the transaction follows. */
    Game save(Game game);

    void delete(Game game);

    /** For plain SQL that follows, and refers to what has been changed. */
    void flush();

    Optional<Game> findById(UUID id);

    /** Its callers wait in the {@link GameLockQueue}. */
    @Lock(LockModeType.PESSIMISTIC_WRITE)
    Optional<Game> findLockedById(UUID id);

    @Query("""
            select g from Game g
            where g.referee.id = :account
               or g in (select t.game from GameSeat t where t.player.id = :account or t.pass in :passes)
            order by g.createdAt desc""")
    List<Game> findOpenTo(@Nullable UUID account, Set<UUID> passes);

    @Query("""
            select distinct g.id from Game g join g.seats t
            where g.referee.id = :account or t.player.id = :account or t.awaited = :address
            order by g.id""")
    List<UUID> findIdsInvolving(UUID account, String address);

    @Query("select phase from Game where solo = true and referee.id = :owner")
    List<GamePhase> findPhasesOfSoloGames(UUID owner);

    /** A saved {@code FrozenScenario}. */
    @NativeQuery("select scenario::text from game where id = :id")
    Optional<String> savedScenario(UUID id);

    default Game read(UUID id) {
        return findById(id).orElseThrow(Refusal::notFound);
    }

    /** Comes first in every transaction that changes a game. */
    default Game lock(UUID id) {
        return findLockedById(id).orElseThrow(Refusal::notFound);
    }

    /** Refuses someone who has lost the seat since he was admitted to it. */
    default Game lock(SeatAccess access) {
        return findLockedById(access.game())
                .filter(game -> game.stillSeats(access))
                .orElseThrow(Refusal::notFound);
    }
}
