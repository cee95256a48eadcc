package fieldpost.server.game.letters;

import static fieldpost.server.PageTexts.say;

import fieldpost.engine.wording.Words;
import fieldpost.server.game.store.Game;
import fieldpost.server.game.store.GameSeat;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** Whoever sees more than one side's share of a game. Everyone is told of him. */
public final class DoubleRoles {
    private DoubleRoles() {}

    /** A sentence for each. They name no seat, since a side does not know its enemy's formations. */
    public static List<Words> of(Game game) {
        Map<String, Set<String>> sidesByPlayer = new TreeMap<>();
        for (GameSeat gameSeat : game.seats()) {
            gameSeat.player()
                    .ifPresent(player -> sidesByPlayer
                            .computeIfAbsent(player.email(), none -> new TreeSet<>())
                            .add(game.sideName(gameSeat.seat().side())));
        }
        List<Words> roles = new ArrayList<>();
        sidesByPlayer.forEach((player, sides) -> {
            if (player.equals(game.referee().email()) && !game.isSolo()) {
                roles.add(say("noticeboard.referee-plays", sides));
            } else if (sides.size() > 1) {
                roles.add(say("noticeboard.both-sides", player));
            }
        });
        return roles;
    }
}
