package fieldpost.server.game.orders;

import static fieldpost.testing.TwoBattalions.NORTH;
import static fieldpost.testing.TwoBattalions.SOUTH;
import static org.assertj.core.api.Assertions.assertThat;

import fieldpost.server.game.SeatOrders;
import fieldpost.server.game.command.CommanderService;
import fieldpost.server.game.seats.SeatingService;
import fieldpost.testing.Person;
import fieldpost.testing.ReceivedMail;
import fieldpost.testing.TestGame;
import fieldpost.testing.TestServer;
import fieldpost.testing.TwoBattalions;
import fieldpost.testing.WebPage;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A neighbour's passage is agreed in one click, and nothing that was being written is lost or sent by it. */
class AgreementWriterTest {

    private static final TestServer SERVER = TestServer.shared();
    private static final String DRAFTED = "artillery thought 1205 he\n";

    private final TestGame game = TestGame.of(SERVER, TwoBattalions.scenario());
    private final Person player = game.seat("first");

    @BeforeEach
    void theNeighbourAsks() {
        game.brief().order("first", NORTH).order("second", SOUTH);
    }

    @Test
    void ordersThatAreInGetTheAgreementAtOnce() {
        WebPage page = open();
        assertThat(page.text()).contains("2nd Battalion asks to pass through your ground, for opsheet south.");

        WebPage after = page.press("Agree");
        assertThat(sent().text()).isEqualTo(NORTH.replace("end\n", "  let-through second\nend\n"));
        assertThat(after.text()).contains("You have agreed.").doesNotContain("asks to pass", "This is your draft");
    }

    @Test
    void theAskerIsToldOnHisPageAndOnceByMail() {
        String asker = game.invite("second");
        Person his = SERVER.signIn(asker);
        String page = game.path("/seats/second/orders");
        assertThat(his.open(page).select(".stands").text()).contains("Not yet agreed You ask for leave to pass");

        assertThat(open().press("Agree").select(".stands").text())
                .contains("Under your orders, 2nd Battalion has leave");
        game.order("first", sent().text() + DRAFTED);

        assertThat(his.open(page).select(".stands").text())
                .contains("Agreed You have leave to pass through 1st Battalion");
        assertThat(SERVER.mailTo(asker))
                .filteredOn(mail -> mail.header("Subject").contains("has agreed"))
                .hasSize(1);
    }

    @Test
    void whoeverCanAgreeIsMailedOnceForWhatIsNewlyAsked() {
        String host = game.invite("first");
        game.order("second", "").order("second", SOUTH).order("second", SOUTH + DRAFTED);

        assertThat(SERVER.mailTo(host))
                .filteredOn(mail -> mail.header("Subject").contains("needs your agreement"))
                .singleElement()
                .satisfies(mail -> assertThat(mail.plain())
                        .contains("2nd Battalion asks to pass", "stand still", "/first/orders"));

        SERVER.bean(SeatingService.class).vacate(game.desk(), "first");
        game.order("second", "").order("second", SOUTH);
        assertThat(SERVER.lastMailTo(game.refereesAddress()).plain()).contains("1st Battalion, which has no player");
    }

    @Test
    void aWithdrawnAgreementIsMailedToWhoAskedAndAWithdrawnRequestToWhoWasAsked() {
        String host = game.invite("first");
        String asker = game.invite("second");

        game.order("first", NORTH.replace("end\n", "  let-through second\nend\n"))
                .order("first", NORTH)
                .order("first", NORTH + DRAFTED);
        game.order("second", "");

        assertThat(withdrawalsTo(asker))
                .singleElement()
                .asString()
                .contains("1st Battalion has withdrawn your leave to pass through");
        assertThat(withdrawalsTo(host))
                .singleElement()
                .asString()
                .contains("2nd Battalion no longer asks for leave to pass through");
    }

    private static List<String> withdrawalsTo(String address) {
        return SERVER.mailTo(address).stream()
                .filter(mail -> mail.header("Subject").contains("changed his plans"))
                .map(ReceivedMail::plain)
                .toList();
    }

    @Test
    void aDraftGetsItTooAndStaysADraft() {
        WebPage after = open().press("Order text")
                .fill("text", NORTH + DRAFTED + "half a thou")
                .press("Agree");

        assertThat(sent().text()).contains("let-through second").doesNotContain("thought");
        assertThat(after.text()).contains("This is your draft");
        assertThat(open().press("Order text").textOf("text")).contains("let-through second", DRAFTED, "half a thou");
    }

    @Test
    void aSeatThatHasSentNothingIsNotMadeReadyByAgreeing() {
        game.start();
        WebPage after = open().press("Agree");

        assertThat(sent().wereSent()).isFalse();
        assertThat(after.text()).contains("It counts when you send these orders.");
        after.press("Send orders");
        assertThat(sent().text()).contains("opsheet north attack", "let-through second");
    }

    @Test
    void aRequestThatWasWithdrawnMeanwhileChangesNothing() {
        WebPage page = open().press("Order text").fill("text", NORTH + DRAFTED);
        game.order("second", "");
        WebPage after = page.press("Agree");

        assertThat(after.text()).contains("Nothing was agreed");
        assertThat(after.textOf("text")).isEqualTo(NORTH + DRAFTED);
        assertThat(sent().text()).isEqualTo(NORTH);
    }

    private WebPage open() {
        return player.open(game.path("/seats/first/orders"));
    }

    private SeatOrders sent() {
        return SERVER.bean(CommanderService.class)
                .orders(game.access("first"), game.progress().turn());
    }
}
