package fieldpost.server.game.access;

import fieldpost.server.account.AccessResolver;
import fieldpost.server.account.Visitor;
import fieldpost.server.game.DebriefingAccess;
import fieldpost.server.game.RefereeAccess;
import fieldpost.server.game.RulesAccess;
import fieldpost.server.game.SeatAccess;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import org.springframework.stereotype.Component;

/** Gives the proofs of a game's routes, which name the game as {@code {id}} and a seat as {@code {seat}} or {@code {side}}. */
@Component
final class GameAccessResolver extends AccessResolver {
    private final GameAccessService games;

    GameAccessResolver(GameAccessService games) {
        super(Set.of(SeatAccess.class, RefereeAccess.class, RulesAccess.class, DebriefingAccess.class));
        this.games = games;
    }

    @Override
    protected Object admit(Class<?> proof, Visitor visitor, Map<?, ?> path) {
        UUID game = idOf(path.get("id"));
        if (proof == RefereeAccess.class) {
            return games.desk(visitor, game);
        }
        if (proof == RulesAccess.class) {
            return games.rules(visitor, game);
        }
        if (proof == DebriefingAccess.class) {
            return games.debriefingAccess(visitor, game);
        }
        return path.get("seat") instanceof String seat
                ? games.access(visitor, game, seat)
                : games.accessOnSide(visitor, game, String.valueOf(path.get("side")));
    }
}
