package fieldpost.systems.initiative;

import fieldpost.engine.RehearsalUmpire;
import fieldpost.engine.RuleSystem;
import fieldpost.engine.Umpire;
import fieldpost.engine.orders.Grammar;
import fieldpost.engine.orders.Submission;
import fieldpost.engine.rules.RuleCatalogue;
import fieldpost.engine.scenario.CounterFace;
import fieldpost.engine.scenario.Scenario;
import fieldpost.engine.scenario.ScenarioEntry;
import fieldpost.engine.scenario.ScenarioKeys;
import fieldpost.engine.view.SideView;
import fieldpost.engine.view.StrengthUnit;
import fieldpost.systems.initiative.report.InitiativeView;
import fieldpost.systems.initiative.rules.Battalion;
import fieldpost.systems.initiative.rules.BattalionType;
import fieldpost.systems.initiative.rules.BrigadeConduct;
import fieldpost.systems.initiative.rules.InitiativeRule;
import fieldpost.systems.initiative.umpire.InitiativeForces;
import fieldpost.systems.initiative.umpire.InitiativeRehearsal;
import fieldpost.systems.initiative.umpire.InitiativeRulings;
import fieldpost.systems.initiative.umpire.InitiativeState;
import fieldpost.systems.initiative.umpire.InitiativeUmpire;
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
    public StrengthUnit strength() {
        return Battalion.STANDS;
    }

    @Override
    public RuleCatalogue catalogue() {
        return InitiativeRule.CATALOGUE;
    }

    @Override
    public Grammar orders() {
        return BrigadeConduct.GRAMMAR;
    }

    @Override
    public Grammar rulings() {
        return InitiativeRulings.GRAMMAR;
    }

    @Override
    public ScenarioKeys scenarioKeys() {
        return InitiativeForces.KEYS;
    }

    @Override
    public CounterFace counterFace(ScenarioEntry unit, ScenarioEntry fileWithDefaults) {
        BattalionType type = BattalionType.of(unit, fileWithDefaults);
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
    public RehearsalUmpire sandTable(SideView view, List<Submission> orders, ScenarioEntry defaults) {
        return new InitiativeRehearsal((InitiativeView) view, orders, defaults);
    }
}
