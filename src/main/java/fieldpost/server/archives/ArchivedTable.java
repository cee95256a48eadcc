package fieldpost.server.archives;

import fieldpost.server.account.Account;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;

/**
 * A table whose rows travel with their game, in the order in which they can be stored. Ids stay behind, and so do
 * links, passes, reply tokens and mail.
 */
enum ArchivedTable {
    GAME("id", "id", "referee_id", "edition", "solo", "imported_at"),
    SEAT("game_id", "id", "game_id", "player_id", "pass"),
    ORDERS,
    COMPUTER_ORDERS,
    RULING,
    SNAPSHOT,
    JOURNAL_ENTRY,
    MESSAGE,
    WORKING_DRAFT,
    NOTICE,
    POLL,
    RULE_CHANGE,
    SCHEDULE,
    BACKDROP;

    private final String gameColumn;

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<String> local;

    ArchivedTable() {
        this("game_id", "id", "game_id");
    }

    ArchivedTable(String gameColumn, String... local) {
        this.gameColumn = gameColumn;
        this.local = List.of(local);
    }

    boolean isInFirstFormat() {
        return this != RULE_CHANGE && this != COMPUTER_ORDERS;
    }

    String table() {
        return name().toLowerCase(Locale.ROOT);
    }

    String file() {
        return table() + ".jsonl";
    }

    String gameColumn() {
        return gameColumn;
    }

    /** The columns that mean something only on the server that holds the row. */
    List<String> local() {
        return local;
    }

    /** What a row is given in place of its local columns. An id that is not named here is generated. */
    Map<String, Object> onArrival(UUID game, Account referee) {
        return switch (this) {
            case GAME -> Map.of("id", game, "referee_id", referee.id());
            case SEAT -> Map.of("id", UUID.randomUUID(), "game_id", game, "pass", UUID.randomUUID());
            case SCHEDULE -> Map.of("game_id", game, "paused", true);
            default -> Map.of("game_id", game);
        };
    }

    String order() {
        return switch (this) {
            case SEAT -> "position";
            case SCHEDULE, BACKDROP -> gameColumn;
            default -> "id";
        };
    }
}
