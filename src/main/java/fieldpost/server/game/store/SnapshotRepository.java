package fieldpost.server.game.store;

import fieldpost.engine.Truth;
import fieldpost.engine.view.GameResult;
import fieldpost.engine.view.Report;
import fieldpost.engine.view.ReportHeading;
import fieldpost.files.saves.Saves;
import fieldpost.server.Refusal;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.IntStream;
import org.springframework.data.jpa.repository.Modifying;
import org.springframework.data.jpa.repository.NativeQuery;
import org.springframework.data.jpa.repository.Query;
import org.springframework.data.repository.Repository;

/** A snapshot is there from a turn's resolution on. Whether it has been published is for the caller to ask. */
public interface SnapshotRepository extends Repository<Snapshot, Long> {

    /** All that a published report depends on. */
    record Span(Long id, int covers) {}

    void save(Snapshot snapshot);

    Optional<Span> findSpanByGameIdAndTurn(UUID game, int turn);

    @Modifying
    @Query("update Snapshot set covers = :covers where gameId = :game and turn = :turn")
    void markEndOfStretch(UUID game, int turn, int covers);

    @Modifying
    @Query("delete from Snapshot where gameId = :game and turn >= :from and publishedAt is null")
    void discardUnpublished(UUID game, int from);

    @Modifying
    @Query("update Snapshot set covers = 1 where gameId = :game and publishedAt is null")
    void markRunPast(UUID game);

    @Modifying
    @Query("update Snapshot set takenBackAt = :now where gameId = :game and turn = :turn")
    void markTakenBack(UUID game, int turn, Instant now);

    @Query("select covers from Snapshot where gameId = :game and turn = :turn")
    Optional<Integer> covers(UUID game, int turn);

    @Modifying
    @Query("update Snapshot set publishedAt = :now where gameId = :game and publishedAt is null")
    void markPublished(UUID game, Instant now);

    @Query("select revision from Snapshot where gameId = :game and turn = :turn")
    Optional<Integer> revision(UUID game, int turn);

    /** A turn that is resolved again gets a new id, and what is saved under an id never changes. */
    @Query("select id from Snapshot where gameId = :game and turn = :turn")
    Optional<Long> id(UUID game, int turn);

    @Query("select state from Snapshot where id = :id")
    Optional<String> savedState(long id);

    @Query("select inputs from Snapshot where gameId = :game and turn = :turn")
    Optional<String> savedInputs(UUID game, int turn);

    @Query("select truth from Snapshot where gameId = :game and turn = :turn")
    Optional<String> savedTruth(UUID game, int turn);

    @NativeQuery("""
            select jsonb_build_object('format', truth -> 'format', 'value', truth #> '{value,result}')::text from snapshot
            where game_id = :game and turn = :turn and taken_back_at is null and truth #>> '{value,result}' is not null""")
    Optional<String> savedResult(UUID game, int turn);

    /** A saved {@code Report}. The other side's is as long, and is left in the database. */
    @NativeQuery("""
            select jsonb_build_object('format', reports -> 'format', 'value', report)::text
            from snapshot, jsonb_array_elements(reports #> '{value,bySide}') report
            where game_id = :game and turn = :turn and taken_back_at is null and report #>> '{heading,side}' = :side""")
    Optional<String> savedReport(UUID game, int turn, String side);

    @NativeQuery("""
            select jsonb_build_object('format', reports -> 'format', 'value', report -> 'heading')::text
            from snapshot, jsonb_array_elements(reports #> '{value,bySide}') report
            where game_id = :game and turn = :turn and taken_back_at is null and report #>> '{heading,side}' = :side""")
    Optional<String> savedHeading(UUID game, int turn, String side);

    /** It spares reading the rest of the side's report. */
    default ReportHeading heading(UUID game, int turn, String side) {
        return Saves.read(savedHeading(game, turn, side).orElseThrow(Refusal::notFound), ReportHeading.class);
    }

    default Snapshot.Inputs inputs(UUID game, int turn) {
        return Saves.read(savedInputs(game, turn).orElseThrow(Refusal::notFound), Snapshot.Inputs.class);
    }

    /** Nobody is asked for orders for the later turns of a stretch. A turn that stands alone is its own first. */
    default int firstOfStretch(UUID game, int last) {
        return last - covers(game, last).orElse(1) + 1;
    }

    /** Empty unless that turn ends the game. It spares reading the rest of the truth. */
    default Optional<GameResult> result(UUID game, int turn) {
        return savedResult(game, turn).map(saved -> Saves.read(saved, GameResult.class));
    }

    default Truth truth(UUID game, int turn) {
        return Saves.read(savedTruth(game, turn).orElseThrow(Refusal::notFound), Truth.class);
    }

    /** The report that is mailed: at the end of a stretch, one for all its turns. */
    default Optional<Report> report(UUID game, int turn, String side) {
        return covers(game, turn)
                .map(covers -> Report.spanning(IntStream.rangeClosed(turn - covers + 1, turn)
                        .mapToObj(each -> reportOfOneTurn(game, each, side))
                        .flatMap(Optional::stream)
                        .toList()));
    }

    default Optional<Report> reportOfOneTurn(UUID game, int turn, String side) {
        return savedReport(game, turn, side).map(saved -> Saves.read(saved, Report.class));
    }
}
