package fieldpost.server.game.turns;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fieldpost.engine.dice.Roll;
import fieldpost.engine.dice.Seed;
import fieldpost.engine.view.Report;
import fieldpost.server.game.BackdropRepository;
import fieldpost.server.game.GamePhase;
import fieldpost.server.game.RefereeAccess;
import fieldpost.server.game.SeatAccess;
import fieldpost.server.game.command.CommanderService;
import fieldpost.server.game.command.OrdersReceipt;
import fieldpost.server.game.journal.JournalEntry;
import fieldpost.server.game.journal.JournalService;
import fieldpost.server.game.setup.GameSetupService;
import fieldpost.server.mail.Letter;
import fieldpost.server.mail.OutboxService;
import fieldpost.testing.ReceivedMail;
import fieldpost.testing.TestGame;
import fieldpost.testing.TestServer;
import fieldpost.tiny.Patrols;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Test;

class TurnServiceTest {
    private final TestServer server = TestServer.shared();
    private final TurnService turns = server.bean(TurnService.class);
    private final RulingService rulings = server.bean(RulingService.class);
    private final RefereeViewService refereeView = server.bean(RefereeViewService.class);
    private final CommanderService commands = server.bean(CommanderService.class);
    private final TestGame game = TestGame.nightWatch();
    private final RefereeAccess desk = game.desk();
    private final String anna = game.invite("watch");

    @Test
    void aTurnInReviewShowsASeatNothingNew() {
        game.start().order("watch", "walk w1 to 0402");
        SeatAccess watch = game.accessOf(anna, "watch");
        Report before = commands.view(watch).orElseThrow().situation();
        int letters = server.mailTo(anna).size();

        game.resolve();

        assertThat(commands.report(watch, 1)).isEmpty();
        assertThat(commands.view(watch).orElseThrow().situation()).isEqualTo(before);
        assertThat(server.mailTo(anna)).hasSize(letters);
    }

    @Test
    void resolvingAgainRollsTheSame() {
        game.start().resolve();
        List<Roll> first = refereeView.resolved(desk, 1).truth().rolls();

        for (int i = 0; i < 5; i++) {
            turns.reopen(desk, 1);
            game.order("watch", "walk w1 to 0202").resolve();
            assertThat(refereeView.resolved(desk, 1).truth().rolls())
                    .isNotEmpty()
                    .isEqualTo(first);
        }
    }

    @Test
    void reopeningDiscardsTheResolution() {
        game.start().resolve();

        turns.reopen(desk, 1);

        assertThat(game.progress().isOpen(1)).isTrue();
        assertThat(server.lastMailTo(anna).plain()).contains("has reopened the turn");
        assertThatThrownBy(game::publish).hasMessage("Turn 1 cannot be published, because turn 1 is open for orders.");
    }

    @Test
    void eachStepNamesItsTurn() {
        assertThatThrownBy(() -> turns.resolve(desk, 0)).hasMessageEndingWith("the players have not been briefed.");
        game.start().resolve().publish();

        assertThatThrownBy(() -> turns.resolve(desk, 1)).hasMessageEndingWith("turn 2 is open for orders.");
        assertThatThrownBy(() -> turns.resolve(desk, 3)).hasMessageStartingWith("Turn 3 cannot be resolved");
        assertThatThrownBy(() -> turns.reopen(desk, 1)).hasMessageStartingWith("Turn 1 cannot be reopened");
        assertThatThrownBy(() -> turns.brief(desk)).hasMessageStartingWith("The briefings cannot be sent");
    }

    @Test
    void stepsThatAreRepeatedOrRacedMailOnce() {
        game.brief().brief().start().start().resolve().resolve();

        Runnable publish = () -> turns.publish(desk, 1, OptionalInt.of(1));
        CompletableFuture.allOf(
                        CompletableFuture.runAsync(publish, inAThread()),
                        CompletableFuture.runAsync(publish, inAThread()))
                .join();

        assertThat(game.progress().isOpen(2)).isTrue();
        assertThat(server.mailTo(anna))
                .as("invitation, briefing and two reports")
                .hasSize(4);
    }

    @Test
    void onlyTheRevisionThatWasReviewedIsPublished() {
        game.start().resolve();
        rulings.make(desk, 1, "end game", "It is late.");

        assertThatThrownBy(() -> turns.publish(desk, 1, OptionalInt.of(1))).hasMessageContaining("now at revision 2");
        assertThat(game.progress().isInReview(1)).isTrue();
    }

    @Test
    void aRulingInReviewTakesEffectAtOnceAndCanBeWithdrawn() {
        game.start().resolve();

        rulings.make(desk, 1, "end game", "It is late.");
        assertThat(refereeView.resolved(desk, 1).truth().result()).isNotNull();

        rulings.withdraw(desk, 1, rulings.of(desk, 1).get(0).id());
        assertThat(refereeView.resolved(desk, 1).truth().result()).isNull();
        assertThat(server.bean(JournalService.class).of(desk))
                .extracting(JournalEntry::text)
                .contains("Ruling: “end game”. Reason: It is late.", "Ruling withdrawn: “end game”.");
    }

    @Test
    void aRulingNeedsSenseAReasonAndThePresentTurn() {
        game.start();

        assertThatThrownBy(() -> rulings.make(desk, 1, "end game\nlet it rain", "Why not"))
                .hasMessageStartingWith("“let it rain” cannot stand");
        assertThatThrownBy(() -> rulings.make(desk, 1, "end game", " ")).hasMessageStartingWith("Give a reason");
        assertThatThrownBy(() -> rulings.make(desk, 1, "# end game", "Hm")).hasMessageContaining("Say what you rule");
        assertThatThrownBy(() -> rulings.make(desk, 0, "end game", "Late")).hasMessageStartingWith("No ruling");
        assertThat(rulings.of(desk, 1)).isEmpty();
    }

    @Test
    void theFirstMailHoldsTheSeedsHashAndOnlyTheLastHoldsTheSeed() {
        game.start().resolve().publish().resolve().publish().resolve();
        String seed = server.sql()
                .sql("select seed from game where id = ?")
                .param(desk.game())
                .query(String.class)
                .single();
        assertThat(refereeView.letter(desk, 3, "watch").plain()).doesNotContain(seed);

        game.publish();

        List<ReceivedMail> mail = server.mailTo(anna);
        assertThat(mail.get(0).plain()).contains(Seed.ofHex(seed).hash());
        assertThat(mail)
                .extracting(letter -> letter.plain().contains(seed))
                .containsExactly(false, false, false, false, true);
        Roll roll = refereeView.resolved(desk, 3).truth().rolls().get(0);
        assertThat(Seed.ofHex(seed).draw(3, roll.key(), roll.count(), roll.faces()))
                .isEqualTo(roll.value());
    }

    @Test
    void aGameEndsWithItsResultAndTakesNothingMore() {
        game.start().resolve().publish().resolve().publish().resolve().publish();

        assertThat(game.progress().phase()).isEqualTo(GamePhase.ENDED);
        assertThat(server.lastMailTo(anna).plain()).contains("Dawn comes");
        assertThat(commands.submit(game.access("watch"), 3, "", OptionalInt.empty()))
                .isInstanceOf(OrdersReceipt.Refused.class);
        assertThatThrownBy(() -> turns.resolve(desk, 3)).hasMessageEndingWith("the game has ended.");
    }

    @Test
    void aReportIsMailedAsTheRefereeSawItAndSignsNobodyIn() {
        game.start().resolve();
        Letter seen = refereeView.letter(desk, 1, "watch");

        game.publish();

        ReceivedMail mail = server.lastMailTo(anna);
        assertThat(mail.plain()).isEqualTo(seen.plain()).contains(game.path("/seats/watch"));
        assertThat(mail.html()).isEqualTo(seen.html()).contains("cid:map").doesNotContain("/sign-in/");
        assertThat(mail.png()).contains(seen.picture());
    }

    @Test
    void publishingLeavesItsLettersToBeWrittenLaterEvenOverABadBackdrop() {
        TestServer keeping = TestServer.withoutMail();
        game.start().resolve();
        Letter seen = keeping.bean(RefereeViewService.class).letter(desk, 1, "watch");
        server.bean(BackdropRepository.class).lay(desk, new BackdropRepository.Picture(new byte[] {1, 2, 3}, 50));

        keeping.bean(TurnService.class).publish(desk, 1, OptionalInt.empty());

        OutboxService outbox = keeping.bean(OutboxService.class);
        UUID letter = outbox.deliveries(desk.game()).get(0).id();
        BooleanSupplier isDrawn = () -> server.sql()
                .sql("select picture is not null from mail where id = ?")
                .param(letter)
                .query(Boolean.class)
                .single();
        assertThat(isDrawn.getAsBoolean()).isFalse();
        game.resolve().publish();
        assertThat(outbox.kept(desk.game(), letter))
                .get()
                .usingRecursiveComparison()
                .isEqualTo(seen);
        assertThat(isDrawn.getAsBoolean()).isTrue();
    }

    @Test
    void houseRulesAreFrozenAtTheBriefing() {
        GameSetupService games = server.bean(GameSetupService.class);
        assertThat(refereeView.setup(desk).scenario().rules().isOn(Patrols.LANTERNS))
                .isTrue();

        games.chooseRules(desk, Set.of());
        game.brief();

        assertThatThrownBy(() -> games.chooseRules(desk, Set.of("lanterns"))).hasMessageContaining("no longer");
        assertThat(refereeView.setup(desk).scenario().rules().isOn(Patrols.LANTERNS))
                .isFalse();
    }

    @Test
    void anotherServerPlaysOnFromTheDatabaseAlone() {
        game.start().order("watch", "walk w1 to 0402").resolve().publish().order("watch", "walk w1 to 0702");

        TestServer.withoutMail().bean(TurnService.class).resolve(desk, 2);
        game.publish();

        assertThat(commands.report(game.access("watch"), 2).orElseThrow().contacts())
                .hasSize(1);
    }

    private static Executor inAThread() {
        return task -> new Thread(task).start();
    }
}
