package fieldpost.server.game.store;

import static org.assertj.core.api.Assertions.assertThat;

import fieldpost.engine.map.Hex;
import fieldpost.engine.view.OwnUnit;
import fieldpost.server.account.Visitor;
import fieldpost.server.game.RulesAccess;
import fieldpost.server.game.SeatAccess;
import fieldpost.server.game.access.GameAccessService;
import fieldpost.server.game.command.CommanderService;
import fieldpost.server.game.setup.GameSetupService;
import fieldpost.server.game.turns.TakeBackService;
import fieldpost.testing.TestGame;
import fieldpost.testing.TestServer;
import fieldpost.tiny.Patrols;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** One server reads a game and keeps what it read, and another changes the game. */
class BattleServiceTest {
    private final TestServer writer = TestServer.shared();
    private final TestServer reader = TestServer.withoutMail();
    private final TestGame game = TestGame.nightWatch();

    @Test
    void aChangeOfRulesIsSeenAtOnce() {
        Visitor referee = game.visitor(game.refereesAddress());
        for (boolean on : List.of(true, false, true)) {
            writer.bean(GameSetupService.class).chooseRules(game.desk(), on ? Set.of("lanterns") : Set.of());

            RulesAccess rules = reader.bean(GameAccessService.class)
                    .rules(referee, game.desk().game());
            assertThat(rules.switches().isOn(Patrols.LANTERNS)).isEqualTo(on);
        }
    }

    @Test
    void aTurnThatIsPlayedAgainReplacesTheReportAndThePosition() {
        CommanderService commands = reader.bean(CommanderService.class);
        game.start();
        for (Hex hex : List.of(new Hex(4, 2), new Hex(3, 2))) {
            game.order("watch", "walk w1 to 0%d0%d".formatted(hex.column(), hex.row()))
                    .resolve()
                    .publish();

            SeatAccess access = game.access("watch");
            assertThat(List.of(
                            commands.report(access, 1).orElseThrow(),
                            commands.view(access).orElseThrow().situation()))
                    .allSatisfy(report -> assertThat(report.units())
                            .filteredOn(unit -> unit.id().equals("w1"))
                            .extracting(OwnUnit::hex)
                            .containsExactly(hex));
            writer.bean(TakeBackService.class).takeBack(game.desk(), 1, false, "Once more.");
        }
    }
}
