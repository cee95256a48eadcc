package fieldpost.game.store;

import static org.assertj.core.api.Assertions.assertThat;

import fieldpost.account.Visitor;
import fieldpost.fog.OwnUnit;
import fieldpost.game.Admission;
import fieldpost.game.Chair;
import fieldpost.game.Games;
import fieldpost.game.RulesInForce;
import fieldpost.game.command.CommandPost;
import fieldpost.game.turns.TakeBacks;
import fieldpost.map.Hex;
import fieldpost.testing.TestGame;
import fieldpost.testing.TestServer;
import fieldpost.tiny.Patrols;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** One server reads a game and keeps what it read, and another changes the game. */
class BattlesTest {
    private final TestServer writer = TestServer.shared();
    private final TestServer reader = TestServer.withoutMail();
    private final TestGame game = TestGame.nightWatch();

    @Test
    void aChangeOfRulesIsSeenAtOnce() {
        Visitor referee = game.visitor(game.refereesAddress());
        for (boolean on : List.of(true, false, true)) {
            writer.bean(Games.class).chooseRules(game.desk(), on ? Set.of("lanterns") : Set.of());

            RulesInForce rules =
                    reader.bean(Admission.class).rules(referee, game.desk().game());
            assertThat(rules.switches().isOn(Patrols.LANTERNS)).isEqualTo(on);
        }
    }

    @Test
    void aTurnThatIsPlayedAgainReplacesTheReportAndThePosition() {
        CommandPost commandPost = reader.bean(CommandPost.class);
        game.start();
        for (Hex hex : List.of(new Hex(4, 2), new Hex(3, 2))) {
            game.order("watch", "walk w1 to 0%d0%d".formatted(hex.column(), hex.row()))
                    .resolve()
                    .publish();

            Chair chair = game.chair("watch");
            assertThat(List.of(
                            commandPost.report(chair, 1).orElseThrow(),
                            commandPost.view(chair).orElseThrow().situation()))
                    .allSatisfy(report -> assertThat(report.units())
                            .filteredOn(unit -> unit.id().equals("w1"))
                            .extracting(OwnUnit::hex)
                            .containsExactly(hex));
            writer.bean(TakeBacks.class).takeBack(game.desk(), 1, false, "Once more.");
        }
    }
}
