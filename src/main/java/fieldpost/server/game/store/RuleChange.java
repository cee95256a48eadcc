package fieldpost.server.game.store;

import fieldpost.engine.rules.RuleCatalogue;
import fieldpost.engine.rules.RuleSwitches;
import jakarta.persistence.Entity;

/** A house rule switched from a turn on. An earlier turn keeps its rules, however often it is played again. */
@Entity
class RuleChange extends GameRow {
    private int turn;
    private String rule;
    private boolean turnOn;

    protected RuleChange() {}

    RuleChange(Game game, String rule, boolean turnOn) {
        super(game.id());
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
