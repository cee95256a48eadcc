package fieldpost.server.home;

import static org.assertj.core.api.Assertions.assertThat;

import fieldpost.server.account.AccountService;
import fieldpost.server.account.EmailAddress;
import fieldpost.server.archives.GameExportService;
import fieldpost.server.archives.GameImportService;
import fieldpost.server.game.RefereeAccess;
import fieldpost.server.game.journal.JournalEntry;
import fieldpost.server.game.journal.JournalService;
import fieldpost.server.game.seats.SeatingService;
import fieldpost.server.game.setup.GameSetupService;
import fieldpost.server.game.turns.TurnService;
import fieldpost.testing.Person;
import fieldpost.testing.Program;
import fieldpost.testing.TestGame;
import fieldpost.testing.TestServer;
import fieldpost.testing.WebPage;
import fieldpost.tiny.Patrols;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class AccountTest {
    private final TestServer server = TestServer.shared();
    private final TestGame game = TestGame.nightWatch();
    private final String address = game.invite("watch");
    private final String orders = "/api" + game.path("/turns/1/orders/watch");

    @Test
    void aTokenIsShownOnceStoredHashedAndRevoked() {
        game.start();
        Person anna = server.signIn(address);

        String token = anna.open("/account")
                .fill("name", "<b>My script")
                .press("Make a token")
                .select(".secret")
                .text();

        assertThat(new Program(server, token).get(orders).statusCode()).isEqualTo(200);
        assertThat(tablesThatHold(token)).isEmpty();
        WebPage page = anna.open("/account");
        assertThat(page.text()).contains("<b>My script", "last used").doesNotContain(token);
        page.press("Revoke");
        assertThat(new Program(server, token).get(orders).statusCode()).isEqualTo(401);
    }

    @Test
    void nobodyRevokesAnothersToken() {
        game.start();
        Program annas = Program.of(address);
        String revoke = server.signIn(address)
                .open("/account")
                .select("form[action$=revoke]")
                .attr("action");

        game.signInReferee().post(revoke, Map.of());

        assertThat(annas.get(orders).statusCode()).isEqualTo(200);
    }

    @Test
    void anInvitationGetsNoTokenAndDeletesNothing() {
        Person guest = guest();

        assertThat(guest.open("/account").text()).contains("Sign in to make API tokens");
        assertThat(guest.post("/account/tokens", Map.of("name", "mine")).status())
                .isEqualTo(403);
        assertThat(guest.post("/account/delete", Map.of("confirmation", address))
                        .status())
                .isEqualTo(403);
    }

    @Test
    void aReplacedPlayersTokenNoLongerOpensTheSeat() {
        game.start();
        Program annas = Program.of(address);
        assertThat(annas.get(orders).statusCode()).isEqualTo(200);

        game.invite("watch");

        assertThat(annas.get(orders).statusCode()).isEqualTo(404);
        assertThat(annas.call("PUT", orders, "text/plain", BodyPublishers.ofString("# mine"))
                        .statusCode())
                .isEqualTo(404);
    }

    @Test
    void aPlayerWhoLeavesKeepsNoWayInAndLeavesNoAddressBehind() {
        Person guest = guest();
        String namesake = "jo" + address;
        server.bean(SeatingService.class).invite(game.desk(), Map.of("smugglers", address, "town", namesake));
        String unusedLink = server.lastMailTo(address).signInPath();
        game.start();
        Program program = Program.of(address);
        program.call("PUT", orders, "text/plain", BodyPublishers.ofString("# first"));
        game.resolve().publish();
        program.call(
                "PUT", orders.replace("/turns/1/", "/turns/2/"), "text/plain", BodyPublishers.ofString("# standing"));
        server.bean(GameImportService.class)
                .restore(
                        game.visitor(game.refereesAddress()),
                        server.bean(GameExportService.class).archive(game.desk()));
        Person otherBrowser = server.signIn(address);
        assertThat(tablesThatHold(address))
                .contains("orders", "journal_entry", "notice", "mail", "spring_session_attributes");

        WebPage farewell = server.signIn(address)
                .open("/account")
                .fill("confirmation", address)
                .press("Delete my account");

        assertThat(farewell.text()).contains("Your account is deleted.");
        assertThat(tablesThatHold(address)).isEmpty();
        assertThat(List.of(guest, otherBrowser))
                .allMatch(browser -> browser.open("/").path().equals("/sign-in"));
        assertThat(program.get(orders).statusCode()).isEqualTo(401);
        assertThat(server.stranger().open(unusedLink).status()).isEqualTo(404);
        assertThat(server.lastMailTo(game.refereesAddress()).plain())
                .contains("The Watch and", "stock plan is played until");
        assertThat(Program.of(game.refereesAddress())
                        .get(orders.replace("/turns/1/", "/turns/2/"))
                        .body())
                .contains("# standing");
        assertThat(server.bean(JournalService.class).of(game.desk()))
                .extracting(JournalEntry::text)
                .contains("The Watch went to a deleted account.")
                .anyMatch(line -> line.contains(namesake));
        assertThat(game.resolve().publish().progress().lastPublished()).isEqualTo(2);
    }

    @Test
    void aRefereeWhoLeavesHandsOverTheGamesThatOthersPlay() {
        String leaver = game.refereesAddress();
        RefereeAccess alone = server.bean(GameSetupService.class)
                .create(game.visitor(leaver), Patrols.scenario().replace("Night Watch", "Solitaire"));
        server.bean(TurnService.class).start(alone);
        game.start().order("watch", "# by the referee");
        String successor = server.appointReferee();
        WebPage page = game.signInReferee().open("/account");
        assertThat(page.text()).containsSubsequence("are deleted", "Solitaire", "get a new referee", "Night Watch");

        page.fill("confirmation", leaver).fill("successor", successor).press("Delete my account");

        assertThat(tablesThatHold(leaver)).isEmpty();
        assertThat(tablesThatHold(alone.game().toString())).isEmpty();
        assertThat(server.lastMailTo(successor).plain())
                .contains("named you to take over", game.desk().path());
        assertThat(server.lastMailTo(address).plain()).contains(successor + " has taken over");
        assertThat(Program.of(successor).get(orders).body()).contains("# by the referee");
    }

    @Test
    void aRefusedDeletionChangesNothingAndKeepsWhatWasTyped() {
        String leaver = game.refereesAddress();
        RefereeAccess alone = server.bean(GameSetupService.class).create(game.visitor(leaver), Patrols.scenario());
        server.bean(AccountService.class).appointReferee(new EmailAddress(address));
        Person referee = game.signInReferee();

        Map.of(
                        address,
                        "would see both sides",
                        leaver,
                        "needs a new referee",
                        game.invite("town"),
                        "needs a new referee")
                .forEach((successor, cause) -> {
                    WebPage page = referee.open("/account")
                            .fill("confirmation", leaver)
                            .fill("successor", successor)
                            .press("Delete my account");
                    assertThat(page.text()).contains(cause, "Nothing was deleted");
                    assertThat(page.select("[name=successor]").val()).isEqualTo(successor);
                });
        assertThat(referee.open("/account")
                        .fill("confirmation", "yes")
                        .press("Delete my account")
                        .text())
                .contains("type " + leaver);

        assertThat(referee.open(alone.path()).status()).isEqualTo(200);
        assertThat(server.administrator()
                        .post("/account/delete", Map.of("confirmation", TestServer.ADMIN))
                        .text())
                .contains("Name another administrator");
    }

    private Person guest() {
        Person guest = server.stranger();
        guest.open(server.lastMailTo(address).signInPath()).press("Take my seat");
        return guest;
    }

    /** Looks in every column of every table, so a new place for addresses cannot be overlooked. */
    private List<String> tablesThatHold(String text) {
        String query = """
        select exists (select from (select t::text as line from %s t offset 0) lines
        where strpos(replace(line, 'jo' || :text, ''), :text) > 0 or strpos(line, encode(:bytes, 'hex')) > 0)""";
        return server
                .sql()
                .sql("select tablename from pg_tables where schemaname = 'public'")
                .query(String.class)
                .list()
                .stream()
                .filter(table -> server.sql()
                        .sql(query.formatted(table))
                        .param("text", text)
                        .param("bytes", text.getBytes(StandardCharsets.UTF_8))
                        .query(Boolean.class)
                        .single())
                .toList();
    }
}
