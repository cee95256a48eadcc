package fieldpost.server.game.store;

import fieldpost.engine.rules.RuleCatalogue;
import fieldpost.engine.rules.RuleSwitches;
import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A house rule switched from a turn on. An earlier turn keeps its rules, however often it is played again. */
@Entity
@SuppressWarnings("UnusedVariable") // Some columns are read only by queries.
class RuleChange {
    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    private @Nullable Long id;

    private UUID gameId;
    private int turn;
    private String rule;
    private boolean turnOn;

    protected RuleChange() {}

    RuleChange(Game game, String rule, boolean turnOn) {
        this.gameId = game.id();
        this.turn = game.turn();
        this.rule = rule;
        this.turnOn = turnOn;
    }

    int turn() {
        return turn;
    }

    RuleSwitches appliedTo(RuleSwitches rules, RuleCatalogue catalogue) {
        return catalogue.turning(rules, rule, turnOn);
    }
}
