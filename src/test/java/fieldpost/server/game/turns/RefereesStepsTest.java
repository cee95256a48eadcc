package fieldpost.server.game.turns;

import static org.assertj.core.api.Assertions.assertThat;

import fieldpost.engine.view.Observation;
import fieldpost.server.game.RefereeAccess;
import fieldpost.server.game.SeatAccess;
import fieldpost.server.game.command.CommanderService;
import fieldpost.server.game.letters.NoticeService;
import fieldpost.server.game.polls.PollService;
import fieldpost.server.game.schedule.AttendanceService;
import fieldpost.server.game.seats.SeatingService;
import fieldpost.testing.TestGame;
import fieldpost.testing.TestServer;
import fieldpost.tiny.Patrols;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Takes random steps of the referee in a real game and in the {@link GameModel}, and compares the two after each. */
class RefereesStepsTest {
    private static final int STEPS = Integer.getInteger("steps", 45);

    private final TestServer server = TestServer.shared();
    private final RefereeViewService refereeView = server.bean(RefereeViewService.class);
    private final RulingService rulings = server.bean(RulingService.class);
    private final PollService polls = server.bean(PollService.class);

    /** The smuggler stands three hexes off, so each turn's report shows whether it was played with lanterns. */
    private final TestGame game = TestGame.of(
            server,
            Patrols.scenario()
                    .replace("turns: 3", "turns: " + GameModel.LAST_TURN)
                    .replace("hex: 1203", "hex: 0402")
                    .replaceFirst("(?s)orders:.*", ""));

    private final RefereeAccess desk = game.desk();
    private final GameModel model = new GameModel();
    private final List<String> taken = new ArrayList<>();
    private String player = game.invite("watch");

    private record Step(String name, int weight, boolean possible, Consumer<Random> take) {}

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void eachTurnKeepsWhatBelongsToIt(int seed) {
        var random = new Random(seed);
        game.start();
        while (taken.size() < STEPS) {
            List<Step> possible = steps().filter(Step::possible)
                    .flatMap(step -> Collections.nCopies(step.weight(), step).stream())
                    .toList();
            Step step = possible.get(random.nextInt(possible.size()));
            taken.add(step.name() + " " + model.reach);
            step.take().accept(random);
            compare();
        }
    }

    private Stream<Step> steps() {
        boolean open = !model.inReview;
        boolean ends = model.turns.get(model.reach).endRuled;
        boolean hasRoom = model.reach + 4 < GameModel.LAST_TURN;
        List<Integer> withdrawable = model.turnsRuledOn().stream()
                .filter(turn -> turn >= model.reach)
                .toList();
        return Stream.of(
                new Step("send orders", 1, open, any -> sendOrders()),
                new Step("resolve", 2, open && hasRoom, any -> resolve()),
                new Step("run", 3, open && hasRoom, random -> run(model.reach + 1 + random.nextInt(3))),
                new Step("run on", 1, !open && hasRoom && !ends, any -> runOn()),
                new Step("publish", 6, !open && !ends, any -> publish()),
                new Step("reopen", 1, !open, any -> reopen()),
                new Step("take back", 3, model.turn > 1, random -> takeBack(random.nextBoolean())),
                new Step("rule", 1, !ends, any -> rule()),
                new Step("withdraw", 2, !withdrawable.isEmpty(), any -> withdraw(withdrawable.get(0))),
                new Step("vote", 2, open, any -> vote()),
                new Step("change a seat", 1, true, random -> changeSeat(random.nextBoolean())));
    }

    private void sendOrders() {
        game.order("watch", "");
        model.turns.get(model.turn).ordersSent = true;
    }

    private void resolve() {
        game.resolve();
        model.run(model.turn);
    }

    private void run(int until) {
        server.bean(StretchService.class).run(desk, model.turn, until, false);
        model.run(until);
    }

    private void runOn() {
        server.bean(StretchService.class).runOn(desk, model.reach, model.reach + 2, false);
        model.run(model.reach + 2);
    }

    private void publish() {
        game.publish();
        model.publish();
    }

    private void reopen() {
        server.bean(TurnService.class).reopen(desk, model.reach);
        model.reopen();
    }

    private void takeBack(boolean newDice) {
        String reason = "Step " + taken.size() + ".";
        server.bean(TakeBackService.class).takeBack(desk, model.turn - 1, newDice, reason);
        model.takeBack(reason);
    }

    private void rule() {
        rulings.make(desk, model.reach, "end game", "Dawn.");
        model.rule();
    }

    private void withdraw(int turn) {
        rulings.withdraw(desk, turn, rulings.of(desk, turn).get(0).id());
        model.withdraw(turn);
    }

    private void vote() {
        polls.put(desk, "lanterns", "", false);
        polls.vote(game.accessOf(player, "watch"), "lanterns", true);
        polls.close(desk, "lanterns");
        model.carryVote();
    }

    private void changeSeat(boolean thePlayers) {
        if (thePlayers) {
            player = game.invite("watch");
            model.replacePlayer();
        } else if (model.heldSeats.remove("coast")) {
            server.bean(SeatingService.class).vacate(desk, "coast");
        } else {
            game.invite("coast");
            model.heldSeats.add("coast");
        }
    }

    private void compare() {
        String after = "after " + taken;
        SeatAccess access = game.accessOf(player, "watch");
        assertThat(game.progress().turn()).as(after).isEqualTo(model.reach);
        assertThat(refereeView.setup(desk).scenario().rules().isOn(Patrols.LANTERNS))
                .as(after)
                .isEqualTo(model.turns.get(model.turn).lanterns);
        assertThat(Stream.concat(rulings.of(desk, model.reach).stream(), rulings.onOtherTurns(desk).stream()))
                .as(after)
                .extracting(RulingService.Standing::turn)
                .containsExactlyInAnyOrderElementsOf(model.turnsRuledOn());
        assertThat(server.bean(NoticeService.class).of(access).notices())
                .as(after)
                .zipSatisfy(
                        model.notices,
                        (notice, words) -> assertThat(notice.text()).endsWith(words));
        assertThat(polls.of(desk))
                .as(after)
                .extracting(PollService.Tally::voters)
                .isEqualTo(model.electorates);
        assertThat(server.bean(AttendanceService.class).of(desk).get("watch"))
                .as(after)
                .returns(model.attendance().size(), AttendanceService.Attendance::asked)
                .returns(Collections.frequency(model.attendance(), false), AttendanceService.Attendance::missed);
        if (model.inReview) {
            IntStream.rangeClosed(model.turn, model.reach).forEach(turn -> compareResolved(turn, after));
        }
        IntStream.range(Math.max(1, model.turn - 2), model.turn).forEach(turn -> comparePublished(access, turn, after));
    }

    private void compareResolved(int turn, String after) {
        GameModel.Turn expected = model.turns.get(turn);
        assertThat(refereeView.reports(desk, turn).get(0).contacts()).as(after).hasSize(expected.lanterns ? 1 : 0);
        assertThat(refereeView.resolved(desk, turn).truth().result() != null)
                .as(after)
                .isEqualTo(expected.endRuled);
    }

    /** The last turn that stands of a stretch tells of all of it. */
    private void comparePublished(SeatAccess access, int turn, String after) {
        int first = model.turns.get(turn).publishedFrom;
        boolean endsStretch =
                first < turn && (turn + 1 == model.turn || model.turns.get(turn + 1).publishedFrom != first);
        assertThat(server.bean(CommanderService.class)
                        .report(access, turn)
                        .orElseThrow()
                        .events())
                .as(after)
                .extracting(Observation::text)
                .filteredOn(text -> text.startsWith("This report covers"))
                .isEqualTo(
                        endsStretch ? List.of("This report covers turns %d to %d.".formatted(first, turn)) : List.of());
    }
}
