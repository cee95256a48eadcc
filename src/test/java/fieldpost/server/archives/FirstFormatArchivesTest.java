package fieldpost.server.archives;

import static fieldpost.server.archives.TestArchives.export;
import static fieldpost.server.archives.TestArchives.pack;
import static fieldpost.server.archives.TestArchives.restore;
import static fieldpost.server.archives.TestArchives.unpack;
import static org.assertj.core.api.Assertions.assertThat;

import fieldpost.server.game.RefereeAccess;
import fieldpost.server.game.polls.PollService;
import fieldpost.server.game.turns.RefereeViewService;
import fieldpost.server.game.turns.RulingService;
import fieldpost.server.game.turns.StretchService;
import fieldpost.server.game.turns.TakeBackService;
import fieldpost.server.game.turns.TurnService;
import fieldpost.testing.TestGame;
import fieldpost.testing.TestServer;
import fieldpost.tiny.Patrols;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;

/** An archive of format 1 is converted as it is imported. */
class FirstFormatArchivesTest {
    private final TestServer server = TestServer.shared();
    private final TestGame game = TestGame.nightWatch();

    @Test
    void aVoteKeepsItsTurnInAnArchiveOfEitherFormat() {
        String anna = game.invite("watch");
        PollService polls = server.bean(PollService.class);
        game.start().resolve().publish();
        polls.put(game.desk(), "lanterns", "", false);
        polls.vote(game.accessOf(anna, "watch"), "lanterns", true);
        polls.close(game.desk(), "lanterns");
        Map<String, String> files = unpack(export(game.desk()));

        for (Map<String, String> archive : List.of(files, inFirstFormat(files))) {
            RefereeAccess copy = restore(game, pack(archive));
            assertThat(hasLanterns(copy)).isFalse();
            server.bean(TakeBackService.class).takeBack(copy, 1, false, "A slip.");
            assertThat(hasLanterns(copy)).isTrue();
            server.bean(TurnService.class).resolve(copy, 1);
            server.bean(TurnService.class).publish(copy, 1, OptionalInt.empty());
            assertThat(hasLanterns(copy)).isFalse();
        }
    }

    @Test
    void whatTheFirstFormatLeftLooseIsTiedToItsTurn() {
        var game = TestGame.of(server, Patrols.scenario().replace("turns: 3", "turns: 8"))
                .start();
        server.bean(StretchService.class).run(game.desk(), 1, 4, false);
        game.publish();
        server.bean(TakeBackService.class).takeBack(game.desk(), 4, false, "Once.");
        server.bean(TakeBackService.class).takeBack(game.desk(), 3, false, "Twice.");
        server.bean(StretchService.class).run(game.desk(), 3, 7, false);
        server.bean(RulingService.class).make(game.desk(), 7, "end game", "Dawn.");
        server.bean(TurnService.class).reopen(game.desk(), 7);
        Map<String, String> files = unpack(export(game.desk()));
        Map<String, String> old = inFirstFormat(files);
        old.compute("ruling.jsonl", (name, rows) -> rows.replace("\"withdrawn\": true", "\"withdrawn\": false"));
        old.compute("snapshot.jsonl", (name, rows) -> rows.replaceAll("\"covers\": [23]", "\"covers\": 1"));

        Map<String, String> upgraded = unpack(export(restore(this.game, pack(old))));

        for (String file : List.of("ruling.jsonl", "notice.jsonl", "snapshot.jsonl")) {
            assertThat(old.get(file)).isNotEqualTo(files.get(file));
            assertThat(standingRows(upgraded.get(file))).isNotEmpty().isEqualTo(standingRows(files.get(file)));
        }
    }

    private static List<String> standingRows(String file) {
        return file.lines()
                .filter(row -> !row.contains("\"taken_back_at\": \""))
                .toList();
    }

    /** Its scenario has the rules as the last vote left them. */
    private static Map<String, String> inFirstFormat(Map<String, String> files) {
        Map<String, String> old = new LinkedHashMap<>(files);
        old.remove("computer_orders.jsonl");
        if (!old.remove("rule_change.jsonl").isEmpty()) {
            old.compute("game.jsonl", (name, row) -> row.replace("\"lanterns\": true", "\"lanterns\": false"));
        }
        old.replaceAll(
                (name, rows) -> rows.replaceAll(", \"(provisional|taken_down|voters|stand_in|computer)\": \\w+", "")
                        .replace("\"format\":2", "\"format\":1"));
        return old;
    }

    private boolean hasLanterns(RefereeAccess desk) {
        return server.bean(RefereeViewService.class)
                .setup(desk)
                .scenario()
                .rules()
                .isOn(Patrols.LANTERNS);
    }
}
