package fieldpost.server.game.schedule;

import static fieldpost.server.game.schedule.TimedGame.runFor;
import static org.assertj.core.api.Assertions.assertThat;

import fieldpost.engine.view.ReturnedOpsheet;
import fieldpost.server.game.seats.SeatingService;
import fieldpost.server.game.turns.RulingService;
import fieldpost.testing.Person;
import fieldpost.testing.Program;
import fieldpost.testing.ReceivedMail;
import fieldpost.testing.TestGame;
import fieldpost.testing.TestServer;
import fieldpost.testing.TwoBattalions;
import fieldpost.testing.WebPage;
import fieldpost.tiny.Patrols;
import java.net.http.HttpRequest.BodyPublishers;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The twin-world test of time: games that differ only in what the enemy does tell a player the same at each hour. */
class TwinTimingTest {
    private static final String OPSHEET = """
            opsheet wait hasty-defence
              units a
              zone 0101-0510
              objective 0305
              failure 0105
            end
            """;

    private static final String WOODED_ROW = "    . . . . . . . w w w . . . . . . . .\n";

    private final TestServer server = TestServer.shared();

    /** A game in its first turn, and one player of it who has sent his orders. */
    private final class World {
        final TestGame game;
        final Person referee;
        final Person player = server.stranger();
        final String seat;
        final String address;
        final List<String> timeline = new ArrayList<>();

        World(String scenario, String seat, String enemy) {
            this.game = TestGame.of(server, scenario);
            this.seat = seat;
            referee = game.signInReferee();
            address = game.invite(seat);
            player.open(server.lastMailTo(address).signInPath()).press("Take my seat");
            game.invite(enemy);
            game.start().order(seat, "");
        }

        /** With the form's own defaults for all else. */
        World daily(UnaryOperator<WebPage> choices) {
            WebPage form = referee.open(game.path("/desk/schedule"));
            choices.apply(form.fill("rhythm", "days").fill("everyDays", "1")).press("Save the schedule");
            return this;
        }

        void look() {
            timeline.add(player.open(game.path("/seats/" + seat))
                            .select("main > header")
                            .text()
                    + server.mailTo(address).stream().map(ReceivedMail::subject).toList());
        }

        void returnOpsheet() {
            server.bean(RulingService.class)
                    .sendBack(game.desk(), 1, new ReturnedOpsheet("first", "wait", "Too wide."));
        }
    }

    @BeforeEach
    void clearTheClock() {
        TimedGame.clearTheClock();
    }

    @Test
    void aSideCannotTellWhetherItsEnemyHasSentOrders() {
        World silent = nightWatch().daily(form -> form);
        World prompt = nightWatch().daily(form -> form);
        World early = nightWatch().daily(form -> form.fill("whenReady", "on"));
        prompt.game.order("smugglers", "");
        early.game.order("smugglers", "");

        watchUntil("in review", List.of(silent, prompt, early));

        assertThat(prompt.timeline).isEqualTo(silent.timeline);
        assertThat(early.timeline.get(0)).contains("in review");
        assertThat(silent.timeline.get(0)).doesNotContain("in review");
    }

    @Test
    void norByADeadlineThatMovesBecauseMailIsFailing() {
        var silent = new TimedGame(TimedGame.HELD);
        var prompt = new TimedGame(TimedGame.HELD);
        server.duringMailOutage(() -> {
            silent.start().send(silent.anna, "watch", "");
            prompt.start().allSend();
            server.awaitCourier();
            TimedGame.runTo(silent.due());
        });

        assertThat(prompt.standing()).isEqualTo(silent.standing()).isEqualTo("OPEN 1");
        assertThat(prompt.due()).isAfter(TestServer.CLOCK.instant()).isEqualTo(silent.due());
    }

    @Test
    void thoughAGameOfStandInsHasNobodyToWaitFor() {
        var timed = new TimedGame(TimedGame.HELD).start();
        List.of("watch", "smugglers")
                .forEach(seat -> server.bean(SeatingService.class).vacate(timed.desk, seat));

        TimedGame.runTo(timed.due());

        assertThat(timed.standing()).isEqualTo("REVIEW 1");
    }

    @Test
    void norDoesTheApiResolveEarlyUnlessItIsAsked() {
        var game = TestGame.nightWatch();
        String schedule = "{\"timeZone\": \"UTC\", \"everyDays\": 1, \"time\": \"20:00\"}";

        assertThat(Program.of(game.refereesAddress())
                        .call(
                                "PUT",
                                "/api" + game.path("/schedule"),
                                "application/json",
                                BodyPublishers.ofString(schedule))
                        .body())
                .contains("\"resolveWhenReady\":false");
    }

    @Test
    void norWhetherTheRefereeHasHadToRuleOnThem() {
        List<World> worlds = List.of(twoBattalions(), twoBattalions(), twoBattalions());
        worlds.get(1).returnOpsheet();
        watchUntil("in review", worlds);
        worlds.get(2).returnOpsheet();

        watchUntil("Turn 2 of", worlds);

        assertThat(worlds).allSatisfy(world -> assertThat(world.timeline).isEqualTo(worlds.get(0).timeline));
    }

    @Test
    void norFromTheLengthOfAStretchWhatItsEnemySaw() {
        String withCondition = OPSHEET.replace("end", "  if turn 2 then fire hold\nend");
        UnaryOperator<WebPage> pausing = form -> form.fill("pausing", "true");

        assertThat(stretch(withCondition, form -> form)).isEqualTo(stretch(OPSHEET, form -> form));
        assertThat(stretch(withCondition, pausing)).isNotEqualTo(stretch(OPSHEET, pausing));
    }

    private List<String> stretch(String enemysOrders, UnaryOperator<WebPage> choices) {
        // With no stock plans and no heights, and a wood between the sides, neither sees the other.
        String apart = TwoBattalions.scenario()
                .replace(", hidden: true", "")
                .replaceFirst("(?s)\norders:.*", "\n")
                .replaceFirst("(?s)  terrain: \\|.*?  roads:", "  terrain: |\n" + WOODED_ROW.repeat(10) + "  roads:");
        var world = new World(apart, "red", "first");
        world.game.order("first", enemysOrders);
        choices.apply(world.referee.open(world.game.desk().path()).fill("until", "4"))
                .press("Run the turns");
        world.look();
        world.game.publish();
        world.look();
        return world.timeline;
    }

    private World nightWatch() {
        return new World(Patrols.scenario(), "watch", "smugglers");
    }

    private World twoBattalions() {
        var world = new World(TwoBattalions.scenario(), "red", "first");
        world.game.order("first", OPSHEET);
        return world.daily(form -> form.fill("review", "publish"));
    }

    /** Until the first world's player reads these words. */
    private static void watchUntil(String words, List<World> worlds) {
        List<String> first = worlds.get(0).timeline;
        do {
            assertThat(first).hasSizeLessThan(20);
            runFor(Duration.ofHours(6));
            worlds.forEach(World::look);
        } while (!first.get(first.size() - 1).contains(words));
    }
}
