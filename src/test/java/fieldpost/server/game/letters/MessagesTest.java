package fieldpost.server.game.letters;

import static org.assertj.core.api.Assertions.assertThat;

import fieldpost.server.game.seats.SeatingService;
import fieldpost.testing.Person;
import fieldpost.testing.ReceivedMail;
import fieldpost.testing.TestGame;
import fieldpost.testing.TestServer;
import fieldpost.testing.WebPage;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.springframework.transaction.support.TransactionTemplate;

class MessagesTest {
    private final TestServer server = TestServer.shared();
    private final TestGame game = TestGame.nightWatch();
    private final Reader referee = referee();
    private final Reader town = player("town");
    private final Reader watch = player("watch");
    private final Reader smugglers = player("smugglers");

    private record Reader(Person person, String address, String path) {
        WebPage page() {
            return person.open(path).follow("Messages");
        }

        WebPage send(String to, String text) {
            return page().fill("to", to).fill("text", text).press("Send the message");
        }

        List<String> reads() {
            return page().select(".words").eachText();
        }
    }

    @Test
    void aDismissedPlayerGetsHisTypedMessageBack() {
        var lost = TestGame.nightWatch();
        WebPage form = lost.seat("watch").open(lost.path("/seats/watch/messages"));
        TestServer.shared().bean(SeatingService.class).vacate(lost.desk(), "watch");

        WebPage refused =
                form.fill("to", "referee").fill("text", "One <last> word.").press("Send the message");

        assertThat(refused.status()).isEqualTo(404);
        assertThat(refused.textOf("text")).isEqualTo("One <last> word.");
        assertThat(TestServer.shared().bean(MessageService.class).of(lost.desk()))
                .isEmpty();
    }

    @Test
    void eachMessageIsShownAndMailedToItsOwnPeopleOnly() {
        referee.send("seat:town", "alpha");
        referee.send("side:town", "bravo");
        watch.send("side:town", "charlie");
        watch.send("referee", "delta");
        smugglers.send("side:coast", "echo");

        assertThat(referee.reads()).containsExactly("echo", "delta", "charlie", "bravo", "alpha");
        assertThat(town.reads()).containsExactly("charlie", "bravo", "alpha");
        assertThat(watch.reads()).containsExactly("delta", "charlie", "bravo");
        assertThat(smugglers.reads()).containsExactly("echo");
        assertThat(mailed(referee)).containsExactly("delta");
        assertThat(mailed(town)).containsExactlyInAnyOrder("alpha", "bravo", "charlie");
        assertThat(mailed(watch)).containsExactly("bravo");
        assertThat(mailed(smugglers)).isEmpty();
        assertThat(player("watch").reads()).as("a successor").containsExactly("delta", "charlie", "bravo");
    }

    @Test
    void aRefusedMessageComesBackAsTypedAndGoesNowhere() {
        String tooLong = "\n</textarea>" + "x".repeat(17_000);
        for (Reader writer : List.of(watch, referee)) {
            WebPage refused = writer.send("side:town", tooLong);
            assertThat(refused.status()).isEqualTo(413);
            assertThat(refused.textOf("text")).isEqualTo(tooLong);
            assertThat(refused.select("option[selected]").val()).isEqualTo("side:town");
            assertThat(writer.send("side:town", " \n").status()).isEqualTo(400);
        }
        for (String to : List.of("side:coast", "seat:smugglers", "")) {
            WebPage refused = watch.person().post(watch.path() + "/messages", Map.of("to", to, "text", "Parley?"));
            assertThat(refused.select(".error").text()).isEqualTo("Choose whom the message is for.");
            assertThat(refused.textOf("text")).isEqualTo("Parley?");
        }
        assertThat(referee.reads()).isEmpty();
        assertThat(mailed(town)).isEmpty();
    }

    @Test
    void whatIsTypedStaysText() {
        String text = "<b>Hold</b> [[${7*7}]] & wait";

        assertThat(watch.send("side:town", text).select(".words").text()).isEqualTo(text);

        ReceivedMail mail = server.lastMailTo(town.address());
        assertThat(mail.subject()).isEqualTo("Night Watch: Message from The Watch");
        assertThat(mail.plain()).contains(text, server.url(town.path() + "/messages"));
        assertThat(mail.html()).contains("&lt;b&gt;Hold").doesNotContain("<b>Hold");
    }

    @Test
    void theRefereeCannotPassForAPlayer() {
        new Reader(referee.person(), referee.address(), watch.path()).send("side:town", "Fall back.");

        assertThat(town.page().select(".message b").text()).isEqualTo("The referee, for The Watch");
        assertThat(mailed(watch)).containsExactly("Fall back.");
        assertThat(referee.person().open(referee.path() + "/journal").text()).contains("a message for The Watch");
    }

    @Test
    void aMessageAndItsMailAreUndoneTogether() {
        server.bean(TransactionTemplate.class).executeWithoutResult(transaction -> {
            server.bean(MessageService.class).send(game.desk(), "side:town", "Never mind.");
            transaction.setRollbackOnly();
        });

        assertThat(town.reads()).isEmpty();
        assertThat(mailed(town)).isEmpty();
    }

    /** The words of each message in his mailbox. */
    private List<String> mailed(Reader reader) {
        return server.mailTo(reader.address()).stream()
                .filter(mail -> mail.subject().contains("Message from"))
                .map(mail -> mail.plain().split("\n\n", -1)[2])
                .toList();
    }

    private Reader referee() {
        Person person = game.signInReferee();
        return new Reader(person, person.open("/").select(".who").text(), game.path("/desk"));
    }

    private Reader player(String seat) {
        String address = game.invite(seat);
        Person person = server.stranger();
        person.open(server.mailTo(address).get(0).signInPath()).press("Take my seat");
        return new Reader(person, address, game.path("/seats/" + seat));
    }
}
