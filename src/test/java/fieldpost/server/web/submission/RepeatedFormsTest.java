package fieldpost.server.web.submission;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import fieldpost.server.archives.GameExportService;
import fieldpost.server.game.access.GameAccessService;
import fieldpost.server.game.letters.MessageService;
import fieldpost.server.game.polls.PollService;
import fieldpost.server.game.turns.RulingService;
import fieldpost.testing.Person;
import fieldpost.testing.TestGame;
import fieldpost.testing.TestServer;
import fieldpost.testing.WebPage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.Test;
import org.springframework.transaction.support.TransactionTemplate;

class RepeatedFormsTest {
    private static final Executor OWN_THREAD = task -> new Thread(task).start();

    private final TestServer server = TestServer.shared();
    private final TestGame game = TestGame.nightWatch().start();
    private final Person referee = game.signInReferee();

    @Test
    void aRulingIsMadeOnce() {
        WebPage form = referee.open(game.path("/desk/rulings?kind=end-the-game"));

        assertThat(twice(form, page -> page.fill("reason", "Dawn.").press("So rule")))
                .contains("So ruled.");
        assertThat(server.bean(RulingService.class).of(game.desk(), 1)).hasSize(1);
    }

    @Test
    void takingBackAndClosingAVoteSayThatTheySucceeded() {
        game.resolve().publish();
        server.bean(PollService.class).put(game.desk(), "lanterns", "", false);

        assertThat(twice(referee.open(game.path("/desk/polls")), page -> page.press("Close the vote")))
                .contains("The rule stays as it is.");
        assertThat(twice(
                        referee.open(game.path("/desk/turns/1/take-back")),
                        page -> page.fill("reason", "A slip.").press("Take the turn back")))
                .contains("Turn 1 is taken back");
    }

    @Test
    void aFileIsImportedOnceAndAnotherFileIsAnotherForm() {
        WebPage form = referee.open("/games/new");
        for (TestGame original : List.of(game, TestGame.nightWatch())) {
            byte[] archive = server.bean(GameExportService.class).archive(original.desk());
            assertThat(twice(form, page -> page.attach("archive", archive).press("Import the game")))
                    .contains("The game is imported.");
        }

        assertThat(server.bean(GameAccessService.class).gamesOf(game.visitor(game.refereesAddress())))
                .hasSize(3);
    }

    @Test
    void aTokenIsMadeOnceAndShownAgainButNotStored() {
        WebPage form = referee.open("/account");
        String token = form.fill("name", "Script")
                .press("Make a token")
                .select(".secret")
                .text();

        WebPage again = form.fill("name", "Script").press("Make a token");

        assertThat(again.select(".secret").text()).isNotEmpty().isEqualTo(token);
        assertThat(again.select(".listing tr")).hasSize(1);
        assertThat(server.sql()
                        .sql("select encode(answer, 'escape') from form_submission")
                        .query(String.class)
                        .list())
                .isNotEmpty()
                .noneMatch(stored -> stored.contains("contentType"));
    }

    @Test
    void aBrowserThatNeverReadTheFirstAnswerIsStillSignedIn() {
        Person player = server.stranger();
        WebPage link = player.open(server.mailTo(game.invite("watch")).get(0).signInPath());
        link.press("Take my seat");
        player.forget("fieldpost");

        assertThat(link.press("Take my seat").path()).isEqualTo(game.path("/seats/watch"));
    }

    @Test
    void twoServersThatGetOneFormAtOnceTakeItOnce() {
        String token =
                referee.open(game.path("/desk/messages")).select("[name=_csrf]").val();
        Map<String, String> form = Map.of("_csrf", token, "to", "side:town", "text", "Fog tonight.");
        List<Person> clicks = List.of(referee, referee.at(TestServer.withoutMail()));

        // With the game locked, neither can finish before both have come.
        List<CompletableFuture<WebPage>> answers = server.bean(TransactionTemplate.class)
                .execute(status -> {
                    server.sql()
                            .sql("select from game where id = ? for update")
                            .param(game.desk().game())
                            .query()
                            .listOfRows();
                    var sent = clicks.stream()
                            .map(click -> CompletableFuture.supplyAsync(
                                    () -> click.postWithoutToken(game.path("/desk/messages"), form), OWN_THREAD))
                            .toList();
                    await().until(() -> requestsInTheFilter() == 2);
                    return sent;
                });

        assertThat(answers)
                .allSatisfy(answer -> assertThat(answer.join().text()).contains("Fog tonight."));
        assertThat(server.bean(MessageService.class).of(game.desk())).hasSize(1);
    }

    @Test
    void theSameWordsFromAFreshPageOrAfterOthersAreMeantAgain() {
        WebPage first = referee.open(game.path("/desk/messages"));
        WebPage second = referee.open(game.path("/desk/messages"));

        Stream.of("Yes.", "No.", "Yes.").forEach(words -> write(first, words));
        write(second, "Yes.");

        assertThat(server.bean(MessageService.class).of(game.desk())).hasSize(4);
    }

    @Test
    void aRefusedFormCanBeSentAgain() {
        WebPage form = referee.open(game.path("/desk/turns/1/take-back"));
        assertThat(form.fill("reason", "A slip.").press("Take the turn back").status())
                .isEqualTo(409);

        game.resolve().publish();

        assertThat(form.fill("reason", "A slip.").press("Take the turn back").text())
                .contains("Turn 1 is taken back");
    }

    /** {@code th:action} writes the token, by which the filter knows a form. */
    @Test
    void noFormIsLeftOut() throws IOException {
        List<Element> posting = new ArrayList<>();
        try (Stream<Path> files = Files.walk(Path.of("templates"))) {
            for (Path template :
                    files.filter(file -> file.toString().endsWith(".html")).toList()) {
                posting.addAll(Jsoup.parse(template).select("form[method=post], [formmethod]"));
            }
        }

        assertThat(posting).hasSizeGreaterThan(50).allMatch(form -> form.hasAttr("th:action"));
        assertThat(posting)
                .as("sent by htmx, which the filter lets pass")
                .noneMatch(form -> form.hasAttr("th:hx-post"));
    }

    private static void write(WebPage form, String words) {
        form.fill("to", "side:town").fill("text", words).press("Send the message");
    }

    /** Gives what the second answer says. */
    private static String twice(WebPage form, Function<WebPage, WebPage> send) {
        String path = send.apply(form).path();
        WebPage second = send.apply(form);
        assertThat(second.path()).isEqualTo(path);
        return second.select(".notice.success").text();
    }

    private static long requestsInTheFilter() {
        return Thread.getAllStackTraces().values().stream()
                .filter(stack -> Stream.of(stack)
                        .anyMatch(frame -> frame.getClassName().equals(RepeatedFormFilter.class.getName())))
                .count();
    }
}
