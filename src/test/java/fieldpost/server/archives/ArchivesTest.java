package fieldpost.server.archives;

import static fieldpost.server.archives.TestArchives.export;
import static fieldpost.server.archives.TestArchives.pack;
import static fieldpost.server.archives.TestArchives.restore;
import static fieldpost.server.archives.TestArchives.unpack;
import static org.assertj.core.api.Assertions.assertThat;

import fieldpost.server.game.RefereeAccess;
import fieldpost.server.game.turns.RefereeViewService;
import fieldpost.server.game.turns.TurnService;
import fieldpost.testing.Person;
import fieldpost.testing.TestGame;
import fieldpost.testing.TestServer;
import fieldpost.testing.WebPage;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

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

        RefereeAccess copy = restore(game, pack(original));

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

        assertThat(desk.text()).contains("Confirm the seats", anna, "Not confirmed", "Imported copy");
        assertThat(other.open("/").text()).contains("Imported copy");
        assertThat(game.signInReferee().open("/").text()).doesNotContain("Imported copy");
        assertThat(server.mailTo(anna)).hasSize(letters);
        assertThat(player.open(seat).status()).isEqualTo(404);

        assertThat(other.open(desk.path()).press("Invite them back").text()).doesNotContain("Confirm the seats");
        assertThat(server.mailTo(anna)).hasSize(letters + 2);
        assertThat(player.open(seat).status()).isEqualTo(200);
    }

    @Test
    void theDeskOffersTheArchiveUnderAPlainName() {
        assertThat(game.signInReferee()
                        .open(game.desk().path())
                        .follow("Export the game")
                        .header("Content-Disposition"))
                .matches("attachment; filename=\"[a-z-]+-turn-0\\.zip\"");
    }

    private String secret(String query) {
        return server.sql()
                .sql(query)
                .param(game.desk().game())
                .query(String.class)
                .single();
    }
}
