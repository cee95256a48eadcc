package fieldpost.server.archives;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fieldpost.files.Zip;
import fieldpost.server.Refusal;
import fieldpost.server.game.RefereeAccess;
import fieldpost.server.game.access.GameAccessService;
import fieldpost.server.game.polls.PollService;
import fieldpost.server.game.turns.RefereeViewService;
import fieldpost.server.game.turns.RulingService;
import fieldpost.server.game.turns.StretchService;
import fieldpost.server.game.turns.TakeBackService;
import fieldpost.server.game.turns.TurnService;
import fieldpost.testing.Person;
import fieldpost.testing.TestGame;
import fieldpost.testing.TestServer;
import fieldpost.testing.WebPage;
import fieldpost.tiny.Patrols;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchivesTest {
    private final TestServer server = TestServer.shared();
    private final TestGame game = TestGame.nightWatch();

    @Test
    void everyTableOfAGameTravelsWithItOrIsKnownToStayBehind() {
        List<String> behind =
                List.of("job", "reply_token", "mailed_orders", "mail_taken", "unfinished_mail", "campaign_battle");
        assertThat(server.sql()
                        .sql(
                                "select table_name from information_schema.columns where column_name = 'game_id' and table_schema = current_schema()")
                        .query(String.class)
                        .list())
                .allMatch(table -> behind.contains(table)
                        || Stream.of(ArchivedTable.values())
                                .anyMatch(archivedTable -> archivedTable.table().equals(table)));
    }

    @Test
    void aCopyHoldsAllThatTheOriginalDoesAndPlaysOnWithTheSameDice() {
        game.invite("watch");
        game.start()
                .order("watch", "walk w1 to 0302 # café")
                .resolve()
                .publish()
                .order("watch", "walk w1 to 0402");
        Map<String, String> original = unpack(export(game.desk()));

        RefereeAccess copy = restore(pack(original));

        Map<String, String> again = unpack(export(copy));
        assertThat(again.remove("journal_entry.jsonl"))
                .startsWith(original.remove("journal_entry.jsonl"))
                .contains("was imported");
        again.remove(GameArchiveFile.MANIFEST);
        original.remove(GameArchiveFile.MANIFEST);
        assertThat(again).isEqualTo(original);
        game.resolve();
        server.bean(TurnService.class).resolve(copy, 2);
        var refereeView = server.bean(RefereeViewService.class);
        assertThat(refereeView.resolved(copy, 2).truth())
                .isEqualTo(refereeView.resolved(game.desk(), 2).truth());
    }

    @Test
    void anArchiveHoldsTheSeedAndNoWayIn() {
        String link = server.mailTo(game.invite("watch")).get(0).signInPath().replace("/sign-in/", "");
        String all = String.join("", unpack(export(game.start().desk())).values());

        assertThat(all)
                .contains(secret("select seed from game where id = ?"))
                .doesNotContain(link)
                .doesNotContain(secret("select pass from seat where game_id = ? and key = 'watch'"))
                .doesNotContain(secret("select token_hash from link where topic = ?"));
    }

    @Test
    void playersHearAndSeeNothingOfACopyUntilTheSeatsAreConfirmed() {
        String anna = game.invite("watch");
        game.start();
        Person player = server.signIn(anna);
        int letters = server.mailTo(anna).size();
        Person other = server.newReferee();

        WebPage desk =
                other.open("/games/new").attach("archive", export(game.desk())).press("Import the game");
        String seat = desk.path().replace("/desk", "/seats/watch");
        desk.press("Resolve turn 1").press("Publish turn 1");

        assertThat(desk.text()).contains("Confirm the seats", anna, "Not confirmed");
        assertThat(server.mailTo(anna)).hasSize(letters);
        assertThat(player.open(seat).status()).isEqualTo(404);

        assertThat(other.open(desk.path()).press("Invite them back").text()).doesNotContain("Confirm the seats");
        assertThat(server.mailTo(anna)).hasSize(letters + 2);
        assertThat(player.open(seat).status()).isEqualTo(200);
    }

    @Test
    void aVoteKeepsItsTurnInAnArchiveOfEitherFormat() {
        String anna = game.invite("watch");
        PollService polls = server.bean(PollService.class);
        game.start().resolve().publish();
        polls.put(game.desk(), "lanterns", "", false);
        polls.vote(game.accessOf(anna, "watch"), "lanterns", true);
        polls.close(game.desk(), "lanterns");
        Map<String, String> files = unpack(export(game.desk()));

        for (Map<String, String> archive : List.of(files, inFirstFormat(files))) {
            RefereeAccess copy = restore(pack(archive));
            assertThat(hasLanterns(copy)).isFalse();
            server.bean(TakeBackService.class).takeBack(copy, 1, false, "A slip.");
            assertThat(hasLanterns(copy)).isTrue();
            server.bean(TurnService.class).resolve(copy, 1);
            server.bean(TurnService.class).publish(copy, 1, OptionalInt.empty());
            assertThat(hasLanterns(copy)).isFalse();
        }
    }

    @Test
    void whatTheFirstFormatLeftLooseIsTiedToItsTurn() {
        var game = TestGame.of(server, Patrols.scenario().replace("turns: 3", "turns: 8"))
                .start();
        server.bean(StretchService.class).run(game.desk(), 1, 4, false);
        game.publish();
        server.bean(TakeBackService.class).takeBack(game.desk(), 4, false, "Once.");
        server.bean(TakeBackService.class).takeBack(game.desk(), 3, false, "Twice.");
        server.bean(StretchService.class).run(game.desk(), 3, 7, false);
        server.bean(RulingService.class).make(game.desk(), 7, "end game", "Dawn.");
        server.bean(TurnService.class).reopen(game.desk(), 7);
        Map<String, String> files = unpack(export(game.desk()));
        Map<String, String> old = inFirstFormat(files);
        old.compute("ruling.jsonl", (name, rows) -> rows.replace("\"withdrawn\": true", "\"withdrawn\": false"));
        old.compute("snapshot.jsonl", (name, rows) -> rows.replaceAll("\"covers\": [23]", "\"covers\": 1"));

        Map<String, String> upgraded = unpack(export(restore(pack(old))));

        for (String file : List.of("ruling.jsonl", "notice.jsonl", "snapshot.jsonl")) {
            assertThat(old.get(file)).isNotEqualTo(files.get(file));
            assertThat(standingRows(upgraded.get(file))).isNotEmpty().isEqualTo(standingRows(files.get(file)));
        }
    }

    private static List<String> standingRows(String file) {
        return file.lines()
                .filter(row -> !row.contains("\"taken_back_at\": \""))
                .toList();
    }

    /** Its scenario has the rules as the last vote left them. */
    private static Map<String, String> inFirstFormat(Map<String, String> files) {
        Map<String, String> old = new LinkedHashMap<>(files);
        if (!old.remove("rule_change.jsonl").isEmpty()) {
            old.compute("game.jsonl", (name, row) -> row.replace("\"lanterns\": true", "\"lanterns\": false"));
        }
        old.replaceAll((name, rows) -> rows.replaceAll(", \"(provisional|taken_down|voters)\": \\w+", "")
                .replace("\"format\":2", "\"format\":1"));
        return old;
    }

    private boolean hasLanterns(RefereeAccess desk) {
        return server.bean(RefereeViewService.class)
                .setup(desk)
                .scenario()
                .rules()
                .isOn(Patrols.LANTERNS);
    }

    @Test
    void theDeskOffersTheArchiveUnderAPlainName() {
        assertThat(game.signInReferee()
                        .open(game.desk().path())
                        .follow("Export the game")
                        .header("Content-Disposition"))
                .matches("attachment; filename=\"[a-z-]+-turn-0\\.zip\"");
    }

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

        assertThatThrownBy(() -> restore(pack(files)))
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

        RefereeAccess copy = restore(pack(files));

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
                        .progress(restore(pack(files)))
                        .turn())
                .isOne();
    }

    @Test
    void anArchiveThatWouldComeInPartlyIsRefused() {
        Map<String, String> files =
                unpack(export(game.start().order("watch", "# café").desk()));
        Map<String, byte[]> ansi = new HashMap<>();
        files.forEach((name, text) -> ansi.put(name, text.getBytes(StandardCharsets.ISO_8859_1)));
        assertThatThrownBy(() -> restore(Zip.of(ansi))).hasMessageContaining("is not UTF-8");

        files.put("other/seat.jsonl", "");
        assertThatThrownBy(() -> restore(pack(files))).hasMessageContaining("one seat.jsonl, and this one holds 2");
        files.remove("other/seat.jsonl");
        files.remove("orders.jsonl");
        assertThatThrownBy(() -> restore(pack(files))).hasMessageContaining("one orders.jsonl, and this one holds 0");
    }

    @Test
    void whatIsCutShortOrUnpacksTooFarIsRefused() {
        byte[] whole = export(game.start().desk());

        assertThatThrownBy(() -> restore(Arrays.copyOf(whole, whole.length / 2)))
                .hasMessageContaining("cut short");
        assertThatThrownBy(() -> restore("title: no zip".getBytes(StandardCharsets.UTF_8)))
                .hasMessageContaining("not the archive");
        assertThatThrownBy(() -> restore(pack(Map.of("a", "\n".repeat(100_001)))))
                .hasMessageContaining("100,000 lines");
        String block = "x".repeat(30_000_000) + "\n";
        assertThatThrownBy(() -> restore(pack(Map.of("a", block.strip() + block))))
                .hasMessageContaining("lines of 32 MB");
        assertThatThrownBy(() -> restore(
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

    private String secret(String query) {
        return server.sql()
                .sql(query)
                .param(game.desk().game())
                .query(String.class)
                .single();
    }

    private byte[] export(RefereeAccess desk) {
        return server.bean(GameExportService.class).archive(desk);
    }

    private RefereeAccess restore(byte[] archive) {
        return server.bean(GameImportService.class).restore(game.visitor(game.refereesAddress()), archive);
    }

    private static Map<String, String> unpack(byte[] archive) {
        Map<String, String> files = new LinkedHashMap<>();
        try (var zip = new ZipInputStream(new ByteArrayInputStream(archive))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                files.put(entry.getName(), new String(zip.readAllBytes(), StandardCharsets.UTF_8));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return files;
    }

    private static byte[] pack(Map<String, String> files) {
        var packed = new ByteArrayOutputStream();
        try (var zip = new ZipOutputStream(packed)) {
            zip.setLevel(Deflater.BEST_SPEED);
            for (var file : files.entrySet()) {
                zip.putNextEntry(new ZipEntry(file.getKey()));
                zip.write(file.getValue().getBytes(StandardCharsets.UTF_8));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return packed.toByteArray();
    }
}
