package fieldpost.systems.initiative;

import fieldpost.engine.CounterFace;
import fieldpost.engine.Entry;
import fieldpost.engine.RuleSystem;
import fieldpost.engine.SandTable;
import fieldpost.engine.Scenario;
import fieldpost.engine.ScenarioKeys;
import fieldpost.engine.Umpire;
import fieldpost.fog.SideView;
import fieldpost.fog.Strength;
import fieldpost.orders.Grammar;
import fieldpost.orders.Submission;
import fieldpost.rulebook.Catalogue;
import fieldpost.systems.initiative.report.InitiativeView;
import fieldpost.systems.initiative.rules.Battalion;
import fieldpost.systems.initiative.rules.Conduct;
import fieldpost.systems.initiative.rules.Establishment;
import fieldpost.systems.initiative.rules.InitiativeRule;
import fieldpost.systems.initiative.umpire.Adjudication;
import fieldpost.systems.initiative.umpire.InitiativeSandTable;
import fieldpost.systems.initiative.umpire.InitiativeState;
import fieldpost.systems.initiative.umpire.InitiativeUmpire;
import fieldpost.systems.initiative.umpire.OrderOfBattle;
import java.util.List;

/** The initiative system. */
public final class Initiative implements RuleSystem<InitiativeState> {
    private static final int MINUTES_PER_TURN = 60;

    @Override
    public String key() {
        return "initiative";
    }

    @Override
    public int minutesPerTurn() {
        return MINUTES_PER_TURN;
    }

    @Override
    public Strength strength() {
        return Battalion.STANDS;
    }

    @Override
    public Catalogue catalogue() {
        return InitiativeRule.CATALOGUE;
    }

    @Override
    public Grammar orders() {
        return Conduct.GRAMMAR;
    }

    @Override
    public Grammar rulings() {
        return Adjudication.GRAMMAR;
    }

    @Override
    public ScenarioKeys scenarioKeys() {
        return OrderOfBattle.KEYS;
    }

    @Override
    public CounterFace counterFace(Entry unit, Entry fileWithDefaults) {
        Establishment type = Establishment.of(unit, fileWithDefaults);
        return new CounterFace(
                type.symbol(),
                unit.number("stands", 1, type.stands(), type.stands()),
                "fire",
                unit.number("arrives", 0, Integer.MAX_VALUE, 0));
    }

    @Override
    public Class<InitiativeState> stateType() {
        return InitiativeState.class;
    }

    @Override
    public Umpire<InitiativeState> umpire(Scenario scenario) {
        return new InitiativeUmpire(scenario);
    }

    @Override
    public SandTable sandTable(SideView view, List<Submission> orders, Entry defaults) {
        return new InitiativeSandTable((InitiativeView) view, orders, defaults);
    }
}
