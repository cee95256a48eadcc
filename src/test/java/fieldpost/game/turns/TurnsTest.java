package fieldpost.game.turns;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fieldpost.dice.Roll;
import fieldpost.dice.Seed;
import fieldpost.fog.Report;
import fieldpost.game.Chair;
import fieldpost.game.Desk;
import fieldpost.game.Games;
import fieldpost.game.Journal;
import fieldpost.game.JournalEntry;
import fieldpost.game.Phase;
import fieldpost.game.command.CommandPost;
import fieldpost.game.command.Receipt;
import fieldpost.outbox.Letter;
import fieldpost.testing.ReceivedMail;
import fieldpost.testing.TestGame;
import fieldpost.testing.TestServer;
import fieldpost.tiny.Patrols;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.junit.jupiter.api.Test;

class TurnsTest {
    private final TestServer server = TestServer.shared();
    private final Turns turns = server.bean(Turns.class);
    private final Rulings rulings = server.bean(Rulings.class);
    private final Overview overview = server.bean(Overview.class);
    private final CommandPost commandPost = server.bean(CommandPost.class);
    private final TestGame game = TestGame.nightWatch();
    private final Desk desk = game.desk();
    private final String anna = game.invite("watch");

    @Test
    void aTurnInReviewShowsASeatNothingNew() {
        game.start().order("watch", "walk w1 to 0402");
        Chair watch = game.chairOf(anna, "watch");
        Report before = commandPost.view(watch).orElseThrow().situation();
        int letters = server.mailTo(anna).size();

        game.resolve();

        assertThat(commandPost.report(watch, 1)).isEmpty();
        assertThat(commandPost.view(watch).orElseThrow().situation()).isEqualTo(before);
        assertThat(server.mailTo(anna)).hasSize(letters);
    }

    @Test
    void resolvingAgainRollsTheSame() {
        game.start().resolve();
        List<Roll> first = overview.resolved(desk, 1).truth().rolls();

        for (int i = 0; i < 5; i++) {
            turns.reopen(desk, 1);
            game.order("watch", "walk w1 to 0202").resolve();
            assertThat(overview.resolved(desk, 1).truth().rolls()).isNotEmpty().isEqualTo(first);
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
        assertThat(overview.resolved(desk, 1).truth().result()).isNotNull();

        rulings.withdraw(desk, 1, rulings.of(desk, 1).get(0).id());
        assertThat(overview.resolved(desk, 1).truth().result()).isNull();
        assertThat(server.bean(Journal.class).of(desk))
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
        assertThat(overview.letter(desk, 3, "watch").plain()).doesNotContain(seed);

        game.publish();

        List<ReceivedMail> mail = server.mailTo(anna);
        assertThat(mail.get(0).plain()).contains(Seed.ofHex(seed).hash());
        assertThat(mail)
                .extracting(letter -> letter.plain().contains(seed))
                .containsExactly(false, false, false, false, true);
        Roll roll = overview.resolved(desk, 3).truth().rolls().get(0);
        assertThat(Seed.ofHex(seed).draw(3, roll.key(), roll.count(), roll.faces()))
                .isEqualTo(roll.value());
    }

    @Test
    void aGameEndsWithItsResultAndTakesNothingMore() {
        game.start().resolve().publish().resolve().publish().resolve().publish();

        assertThat(game.progress().phase()).isEqualTo(Phase.ENDED);
        assertThat(server.lastMailTo(anna).plain()).contains("Dawn comes");
        assertThat(commandPost.submit(game.chair("watch"), 3, "", OptionalInt.empty()))
                .isInstanceOf(Receipt.Refused.class);
        assertThatThrownBy(() -> turns.resolve(desk, 3)).hasMessageEndingWith("the game has ended.");
    }

    @Test
    void aReportIsMailedAsTheRefereeSawItAndSignsNobodyIn() {
        game.start().resolve();
        Letter seen = overview.letter(desk, 1, "watch");

        game.publish();

        ReceivedMail mail = server.lastMailTo(anna);
        assertThat(mail.plain()).isEqualTo(seen.plain()).contains(game.path("/seats/watch"));
        assertThat(mail.html()).isEqualTo(seen.html()).contains("cid:map").doesNotContain("/sign-in/");
        assertThat(mail.png()).contains(seen.picture());
    }

    @Test
    void houseRulesAreFrozenAtTheBriefing() {
        Games games = server.bean(Games.class);
        assertThat(overview.setup(desk).scenario().rules().isOn(Patrols.LANTERNS))
                .isTrue();

        games.chooseRules(desk, Set.of());
        game.brief();

        assertThatThrownBy(() -> games.chooseRules(desk, Set.of("lanterns"))).hasMessageContaining("no longer");
        assertThat(overview.setup(desk).scenario().rules().isOn(Patrols.LANTERNS))
                .isFalse();
    }

    @Test
    void anotherServerPlaysOnFromTheDatabaseAlone() {
        game.start().order("watch", "walk w1 to 0402").resolve().publish().order("watch", "walk w1 to 0702");

        TestServer.withoutMail().bean(Turns.class).resolve(desk, 2);
        game.publish();

        assertThat(commandPost.report(game.chair("watch"), 2).orElseThrow().contacts())
                .hasSize(1);
    }

    private static Executor inAThread() {
        return task -> new Thread(task).start();
    }
}
