package fieldpost.server.game.turns;

import static org.assertj.core.api.Assertions.assertThat;

import fieldpost.Fieldpost;
import fieldpost.engine.Event;
import fieldpost.engine.map.Hex;
import fieldpost.engine.view.Contact;
import fieldpost.engine.view.OpsheetStatus;
import fieldpost.engine.view.Report;
import fieldpost.files.yaml.ScenarioFile;
import fieldpost.server.game.command.CommanderService;
import fieldpost.testing.Person;
import fieldpost.testing.TestGame;
import fieldpost.testing.TestServer;
import fieldpost.testing.WebPage;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the referee does about opsheets, notes and contacts, on the platoon system. */
public class RulingAgendaTest {

    /** Its zone is missing, which is an error against the boundaries. */
    public static final String UNBOUNDED = """
            opsheet wide move
              units b
              objective 0610
              failure 0209
              note May b company wade the stream?
            end
            """;

    private static final String SOUND = UNBOUNDED.replace("units b", "units b\n  zone 0101-0910");

    private final TestServer server = TestServer.shared();
    private final TestGame game = TestGame.of(
            server, ScenarioFile.bundled("crossroads", Fieldpost.SYSTEMS).orElseThrow());
    private final Person referee = game.signInReferee();

    @Test
    void aFindingIsWaivedInOneClickAndTheOpsheetIsTaken() {
        game.start().order("first", UNBOUNDED);
        assertThat(desk().select(".in-tray").text()).contains("Error.", "May b company wade the stream?");

        WebPage waived = desk().press("Waive");

        assertThat(waived.select(".finding.error")).isEmpty();
        assertThat(waived.select(".finding").text()).contains("Waived by the referee");
        game.resolve();
        assertThat(opsheets()).contains("wide");
    }

    @Test
    void theWriterOfAReturnedOpsheetIsToldAndKeepsHisText() {
        String anna = game.invite("first");
        Person enemy = game.seat("garrison");
        game.start().order("first", SOUND);

        WebPage desk =
                desk().fill("comment", "Name the ford, <b>not</b> the stream.").press("Return this opsheet");

        assertThat(game.progress().isOpen(1)).isTrue();
        assertThat(desk.select(".paper .badge").text()).isEqualTo("Returned");
        assertThat(server.lastMailTo(anna).plain()).contains("Name the ford, <b>not</b> the stream.", "objective 0610");
        assertThat(server.signIn(anna)
                        .open(game.path("/seats/first/orders"))
                        .select(".returned")
                        .text())
                .contains("wide", "Name the ford, <b>not</b> the stream.");
        assertThat(server.bean(CommanderService.class)
                        .orders(game.access("first"), 1)
                        .text())
                .isEqualTo(SOUND);
        assertThat(enemy.open(game.path("/seats/garrison")).text())
                .contains("Village garrison")
                .doesNotContain("ford");
        game.resolve();
        assertThat(opsheets()).doesNotContain("wide");
    }

    @ParameterizedTest
    @ValueSource(strings = {"See rule #3 — “wade” 1 - 2 hexes, «slowly».", "#3 and # 4, not \\#5 #"})
    void aCommentAndAParagraphArriveAsTheyWereTyped(String words) {
        String anna = game.invite("first");
        game.start().order("first", SOUND);

        desk().fill("comment", words).press("Return this opsheet");
        desk().follow("Answer in the report")
                .fill("r1.1", words)
                .fill("reason", "Asked.")
                .press("So rule");

        assertThat(server.lastMailTo(anna).plain().replaceAll("\\s+", " ")).contains(words);
        assertThat(referee.open(game.path("/seats/first")).select(".returned").text())
                .contains(words);
        game.resolve();
        assertThat(report(1).events()).anyMatch(told -> told.text().endsWith(words));
    }

    @Test
    void aNoteKeepsItsWordsAndItsCommentThroughTheForm() {
        String line = "note Is bridge #2 — the “old” one — sound? # ask again";
        game.start().order("first", SOUND.replaceFirst("note .*", line));

        referee.open(game.path("/seats/first/orders")).press("Send");

        assertThat(server.bean(CommanderService.class).orders(game.access("first"), 1))
                .satisfies(sent -> assertThat(sent.version()).isEqualTo(2))
                .satisfies(sent -> assertThat(sent.text()).contains(line + "\n"));
        assertThat(desk().select(".in-tray .matters").text())
                .contains("Is bridge #2 — the “old” one — sound?")
                .doesNotContain("ask again");
    }

    @Test
    void anOpsheetThatIsReturnedInReviewLeavesTheTurnClosed() {
        String anna = game.invite("first");
        game.start().order("first", SOUND).resolve();

        WebPage desk = desk().fill("comment", "Too far.").press("Return this opsheet");

        assertThat(desk.text()).contains("turn 1 is resolved again without it");
        assertThat(game.progress().isInReview(1)).isTrue();
        assertThat(opsheets()).doesNotContain("wide");
        assertThat(server.lastMailTo(anna).plain().replaceAll("\\s+", " "))
                .contains("Too far.", "send it with your next orders");
    }

    @Test
    void aReturnLapsesWhenTheMendedOpsheetComes() {
        game.start().order("first", SOUND);
        desk().fill("comment", "Too far.").press("Return this opsheet");

        game.order("first", SOUND.replace("0610", "0510"));

        assertThat(referee.open(game.path("/seats/first")).select(".returned")).isEmpty();
        game.resolve();
        assertThat(opsheets()).contains("wide");
    }

    @Test
    void anOpsheetThatIsGoneCannotBeReturnedAndTheCommentIsKept() {
        game.start().order("first", SOUND);
        WebPage stale = desk();
        game.order("first", "").resolve();

        WebPage refused = stale.fill("comment", "Too far.").press("Return this opsheet");

        assertThat(refused.text()).contains("hold no opsheet “wide”", "Too far.");
        assertThat(game.progress().isInReview(1)).isTrue();
    }

    @Test
    void aRequestIsRefusedFromTheReview() {
        game.start().resolve().publish().resolve();

        review(2).follow("Refuse it").fill("reason", "The line is cut.").press("So rule");

        assertThat(review(2).select(".matters").text()).contains("refused", "Grant it");
        assertThat(review(2).select("code").text()).contains("refuse blue ");
    }

    @Test
    void aFaultyRulingIsFoundBeforeItIsMade() {
        game.start();

        WebPage check = referee.post(
                game.path("/desk/rulings/check"),
                Map.of("r1", "0:place-units", "r1.0", "blue", "r1.1", "a1", "r1.2", "1205"));

        assertThat(check.select("#faults-1").text()).contains("the enemy is in it");
        assertThat(server.bean(RulingService.class).of(game.desk(), 1)).isEmpty();
    }

    @Test
    void aContactIsRuledOnInTheTurnThatMakesItAndOneThatNeverComesIsPointedOut() {
        RulingService rulings = server.bean(RulingService.class);
        game.start().order("first", "cancel prep").resolve();
        rulings.make(game.desk(), 1, "place blue a1 at 1105\ncontact blue C1 insignificant", "A patrol.");
        assertThat(report(1).contacts()).extracting(Contact::id).contains("C1");
        assertThat(review(1).select(".notice.warning").text()).doesNotContain("no contact");

        rulings.make(game.desk(), 1, "contact blue C40 significant", "A slip.");

        assertThat(review(1).select(".notice.warning").text()).contains("no contact \"C40\"");
    }

    @Test
    void aSignificantContactLiesOnTheDesk() {
        game.brief().order("garrison", "").order("first", "").start();
        server.bean(RulingService.class)
                .make(game.desk(), 1, "place blue a1 at 1105\nplace blue b1 at 1206", "Close up.");
        game.resolve().publish();

        assertThat(desk().select(".in-tray").text()).contains("Significant contact", "insignificant");
    }

    @Test
    void everyStepShowsEachMoverWhereItsMoveEnds() {
        game.start().resolve();
        RefereeViewService refereeView = server.bean(RefereeViewService.class);
        List<ReviewPosition> ends = Stream.of(0, 1)
                .map(turn -> new ReviewPosition(
                        refereeView.resolved(game.desk(), turn).truth(), refereeView.reports(game.desk(), turn)))
                .toList();
        var playback = new TurnPlayback(ends.get(0), ends.get(1));
        List<Integer> moves = IntStream.range(1, playback.lastStep())
                .filter(step -> playback.eventOf(step).type().equals("move"))
                .boxed()
                .toList();

        assertThat(moves).hasSizeGreaterThan(3).allSatisfy(step -> {
            Event move = playback.eventOf(step);
            assertThat(hexOf(move.actors().get(0), playback.at(step - 1)))
                    .isEqualTo(move.path().get(0));
            assertThat(hexOf(move.actors().get(0), playback.at(step))).isEqualTo(move.hex());
        });
        assertThat(counters("?step=1")).contains("a1", "c3");
        assertThat(counters("?step=1&as=blue")).contains("a1").doesNotContain("c3");
    }

    @Test
    void theRulesLeadBackToTheDeskOrTheSeat() {
        assertThat(referee.open(game.path("/rules")).follow("Your desk").path()).isEqualTo(game.path("/desk"));
        WebPage rules = game.seat("first").open(game.path("/rules"));
        assertThat(rules.text()).doesNotContain("Your desk");
        assertThat(rules.follow("← 1st Battalion").path()).isEqualTo(game.path("/seats/first"));
    }

    private static Hex hexOf(String id, ReviewPosition position) {
        return position.truth().forces().stream()
                .flatMap(force -> force.units().stream())
                .filter(unit -> unit.id().equals(id))
                .findFirst()
                .orElseThrow()
                .hex();
    }

    private List<String> counters(String query) {
        return referee.open(game.path("/desk/turns/1/moment" + query))
                .select("[data-units]")
                .eachAttr("data-units");
    }

    private List<String> opsheets() {
        return report(1).opsheets().stream().map(OpsheetStatus::name).toList();
    }

    private Report report(int turn) {
        return server.bean(RefereeViewService.class).reports(game.desk(), turn).get(0);
    }

    private WebPage review(int turn) {
        return referee.open(game.path("/desk/turns/" + turn));
    }

    private WebPage desk() {
        return referee.open(game.path("/desk"));
    }

    @Test
    void aRunThatPausesInItsFirstTurnSaysWhy() {
        game.start();
        server.bean(RulingService.class).make(game.desk(), 1, "place blue a1 at 1105", "A patrol.");

        WebPage review = desk().fill("until", "6").fill("pausing", "true").press("Run the turns");

        assertThat(review.select("details[open]").text()).contains("stopped in its first turn", "contact");
    }
}
