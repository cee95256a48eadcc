package fieldpost.server.archives;

import static fieldpost.server.archives.TestArchives.export;
import static fieldpost.server.archives.TestArchives.pack;
import static fieldpost.server.archives.TestArchives.restore;
import static fieldpost.server.archives.TestArchives.unpack;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fieldpost.files.Zip;
import fieldpost.server.Refusal;
import fieldpost.server.game.RefereeAccess;
import fieldpost.server.game.access.GameAccessService;
import fieldpost.server.game.turns.RefereeViewService;
import fieldpost.testing.TestGame;
import fieldpost.testing.TestServer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** An archive that was edited, cut short or grown too large comes in whole or not at all. */
class DamagedArchivesTest {
    private final TestServer server = TestServer.shared();
    private final TestGame game = TestGame.nightWatch();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            fieldpost-game.json | "format":2       | "format":3        | format 3
            fieldpost-game.json | (?s).+           | []                | not the archive of a game
            fieldpost-game.json | "format":2       | "format":-1       | not the archive of a game
            fieldpost-game.json | "rows"           | "rose"            | does not count the rows
            orders.jsonl        | (?s).+           | ''                | its number of lines is 0
            journal_entry.jsonl | (?s).+           | $0$0              | its number of lines is
            game.jsonl          | "turn": 1        | "turn": 3         | turn 1 cannot be read
            game.jsonl          | "turn": 1        | "turn": -4        | no turn -4
            game.jsonl          | "turn": 1        | "turn": "one"     | game.jsonl is damaged
            game.jsonl          | "turn": 1        | "moon": 1         | a field “moon”
            game.jsonl          | "seed": "        | "seed": "zz       | its seed cannot be read
            game.jsonl          | (?s).+           | 7                 | game.jsonl is damaged
            seat.jsonl          | "key": "watch"   | "key": "clock"    | not those of its scenario
            seat.jsonl          | "awaited": null  | "awaited": "anna" | anna
            snapshot.jsonl      | "patrols"        | "petrels"         | the position cannot be read
            snapshot.jsonl      | "state"          | "state            | snapshot.jsonl is damaged
            orders.jsonl        | "seat": "watch"  | "seat": "clock"   | the pending orders cannot be read
            """)
    void aDamagedArchiveIsRefusedAndLeavesNothing(String file, String sound, String damaged, String cause) {
        Map<String, String> files =
                unpack(export(game.start().order("watch", "walk w1 to 0302").desk()));
        files.compute(file, (name, text) -> text.replaceFirst(sound, damaged));

        assertThatThrownBy(() -> restore(game, pack(files)))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining(cause);
        assertThat(server.bean(GameAccessService.class).gamesOf(game.visitor(game.refereesAddress())))
                .hasSize(1);
    }

    @Test
    void anArchiveCannotChooseItsRefereeOrItsPlayers() {
        Map<String, String> files = unpack(export(game.desk()));
        String admin = server.sql()
                .sql("select id from account where email = ?")
                .param(TestServer.ADMIN)
                .query(String.class)
                .single();
        files.compute("game.jsonl", (name, text) -> text.replaceFirst("^.", "{\"referee_id\": \"" + admin + "\", "));
        files.compute("seat.jsonl", (name, text) -> text.replaceFirst("^.", "{\"player_id\": \"" + admin + "\", "));

        RefereeAccess copy = restore(game, pack(files));

        assertThat(server.bean(GameAccessService.class).desk(game.visitor(game.refereesAddress()), copy.game()))
                .isNotNull();
        assertThat(server.bean(RefereeViewService.class).seats(copy)).allMatch(seat -> seat.player() == null);
    }

    @Test
    void anArchiveSavedOnWindowsAndZippedAgainInAFolderOpens() {
        Map<String, String> files = new TreeMap<>(Map.of("__MACOSX/é/._game.jsonl", "junk"));
        unpack(export(game.start().desk()))
                .forEach((name, text) -> files.put("é/" + name, "\uFEFF" + text.replace("\n", "\r\n")));

        assertThat(server.bean(RefereeViewService.class)
                        .progress(restore(game, pack(files)))
                        .turn())
                .isOne();
    }

    @Test
    void anArchiveThatWouldComeInPartlyIsRefused() {
        Map<String, String> files =
                unpack(export(game.start().order("watch", "# café").desk()));
        Map<String, byte[]> ansi = new HashMap<>();
        files.forEach((name, text) -> ansi.put(name, text.getBytes(StandardCharsets.ISO_8859_1)));
        assertThatThrownBy(() -> restore(game, Zip.of(ansi))).hasMessageContaining("is not UTF-8");

        files.put("other/seat.jsonl", "");
        assertThatThrownBy(() -> restore(game, pack(files)))
                .hasMessageContaining("one seat.jsonl, and this one holds 2");
        files.remove("other/seat.jsonl");
        files.remove("orders.jsonl");
        assertThatThrownBy(() -> restore(game, pack(files)))
                .hasMessageContaining("one orders.jsonl, and this one holds 0");
    }

    @Test
    void whatIsCutShortOrUnpacksTooFarIsRefused() {
        byte[] whole = export(game.start().desk());

        assertThatThrownBy(() -> restore(game, Arrays.copyOf(whole, whole.length / 2)))
                .hasMessageContaining("cut short");
        assertThatThrownBy(() -> restore(game, "title: no zip".getBytes(StandardCharsets.UTF_8)))
                .hasMessageContaining("not the archive");
        assertThatThrownBy(() -> restore(game, pack(Map.of("a", "\n".repeat(100_001)))))
                .hasMessageContaining("100,000 lines");
        String block = "x".repeat(30_000_000) + "\n";
        assertThatThrownBy(() -> restore(game, pack(Map.of("a", block.strip() + block))))
                .hasMessageContaining("lines of 32 MB");
        assertThatThrownBy(() -> restore(
                        game,
                        pack(IntStream.range(0, 9).boxed().collect(Collectors.toMap(String::valueOf, each -> block)))))
                .hasMessageContaining("256 MB");
    }

    @Test
    void aGameThatCouldNotBeImportedIsNotExportedAndTheRefereeIsToldWhatToDo() {
        server.sql().sql("""
                        insert into journal_entry (game_id, turn, made_at, text)
                        select ?, 0, now(), 'Noted.' from generate_series(1, 100000)""").param(game.desk().game()).update();

        String page = game.signInReferee().open(game.path("/desk/export")).text();
        server.sql()
                .sql("delete from journal_entry where game_id = ?")
                .param(game.desk().game())
                .update();

        assertThat(page).contains("too large to export", "100,000 lines", "Ask the administrator for a backup");
    }
}
