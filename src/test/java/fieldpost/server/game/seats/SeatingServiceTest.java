package fieldpost.server.game.seats;

import static fieldpost.testing.TestServer.CLOCK;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fieldpost.server.Refusal;
import fieldpost.server.game.SeatAccess;
import fieldpost.server.game.command.CommanderService;
import fieldpost.testing.Person;
import fieldpost.testing.TestGame;
import fieldpost.testing.TestServer;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;

class SeatingServiceTest {
    private final TestServer server = TestServer.shared();
    private final SeatingService seating = server.bean(SeatingService.class);
    private final TestGame game = TestGame.nightWatch();
    private final String seatPage = game.path("/seats/watch");

    @Test
    void anInvitationLastsFourteenDaysAndThenOffersANewOne() {
        String anna = game.invite("watch");
        String link = server.lastMailTo(anna).signInPath();
        Person person = server.stranger();

        CLOCK.advance(Duration.ofDays(14).minusSeconds(1));
        assertThat(person.open(link).status()).isEqualTo(200);
        CLOCK.advance(Duration.ofSeconds(1));
        person.open(link).press("Send me a new link");

        assertThat(person.open(server.lastMailTo(anna).signInPath())
                        .press("Take my seat")
                        .path())
                .isEqualTo(seatPage);
        assertThat(seatsOf(person)).containsExactly(seatPage);
    }

    @Test
    void anInvitationOpensOneSeatAndSigningInOpensAll() {
        String anna = game.invite("watch");
        String link = server.lastMailTo(anna).signInPath();
        seating.invite(game.desk(), Map.of("town", anna));

        Person guest = server.stranger();
        guest.open(link).press("Take my seat");

        assertThat(seatsOf(guest)).containsExactly(seatPage);
        assertThat(seatsOf(server.signIn(anna))).containsExactly(game.path("/seats/town"), seatPage);
    }

    @Test
    void aReplacedPlayersLinksAndBrowsersAreDead() {
        String anna = game.invite("watch");
        Person byInvitation = server.stranger();
        byInvitation.open(server.lastMailTo(anna).signInPath()).press("Take my seat");
        seating.resend(game.desk(), "watch");
        String unused = server.lastMailTo(anna).signInPath();
        Person byAccount = server.signIn(anna);
        SeatAccess halfwayThrough = game.start().accessOf(anna, "watch");

        game.invite("watch");

        assertThat(seatsOf(byInvitation)).isEmpty();
        assertThat(seatsOf(byAccount)).isEmpty();
        assertThat(byInvitation.open(seatPage).status()).isEqualTo(404);
        assertThat(server.stranger().open(unused).text()).contains("its seat has gone to someone else");
        assertThatThrownBy(() -> server.bean(CommanderService.class).submit(halfwayThrough, 1, "", OptionalInt.empty()))
                .isInstanceOf(Refusal.class);
    }

    @Test
    void theSuccessorGetsTheLatestReportAndSeesTheStandingOrders() {
        CommanderService commands = server.bean(CommanderService.class);
        SeatAccess annas = game.accessOf(game.invite("watch"), "watch");
        game.start();
        commands.submit(annas, 1, "walk w1 to 0202", OptionalInt.empty());

        String ben = game.invite("watch");

        assertThat(commands.orders(game.accessOf(ben, "watch"), 1).text()).isEqualTo("walk w1 to 0202");
        assertThat(server.mailTo(ben))
                .extracting(mail -> mail.png().isPresent())
                .containsExactly(false, true);
    }

    @Test
    void mailStillWaitingForAReplacedPlayerIsNeverSent() {
        String anna = game.invite("watch");
        String ben = game.invite("town");
        server.duringMailOutage(game::start);

        seating.vacate(game.desk(), "watch");
        CLOCK.advance(Duration.ofMinutes(1));

        assertThat(server.mailTo(ben)).hasSize(1);
        assertThat(server.mailTo(anna)).isEmpty();
    }

    @Test
    void invitingTheHolderAgainChangesNothing() {
        String anna = game.invite("watch");

        seating.invite(game.desk(), Map.of("watch", "Anna <" + anna.toUpperCase(Locale.ROOT) + ">"));

        assertThat(server.mailTo(anna)).hasSize(1);
    }

    private static List<String> seatsOf(Person person) {
        return person.open("/").select(".roles a").eachAttr("href");
    }
}
