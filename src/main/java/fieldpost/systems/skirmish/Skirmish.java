package fieldpost.systems.skirmish;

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
import fieldpost.systems.skirmish.report.SkirmishView;
import fieldpost.systems.skirmish.rules.Man;
import fieldpost.systems.skirmish.rules.SectionOrders;
import fieldpost.systems.skirmish.rules.SkirmishRule;
import fieldpost.systems.skirmish.umpire.SkirmishForces;
import fieldpost.systems.skirmish.umpire.SkirmishRehearsal;
import fieldpost.systems.skirmish.umpire.SkirmishRulings;
import fieldpost.systems.skirmish.umpire.SkirmishState;
import fieldpost.systems.skirmish.umpire.SkirmishUmpire;
import java.util.List;

/** The skirmish system. */
public final class Skirmish implements RuleSystem<SkirmishState> {
    @Override
    public String key() {
        return "skirmish";
    }

    @Override
    public int minutesPerTurn() {
        return 5;
    }

    @Override
    public StrengthUnit strength() {
        return Man.MEN;
    }

    @Override
    public RuleCatalogue catalogue() {
        return SkirmishRule.CATALOGUE;
    }

    @Override
    public Grammar orders() {
        return SectionOrders.GRAMMAR;
    }

    @Override
    public Grammar rulings() {
        return SkirmishRulings.GRAMMAR;
    }

    @Override
    public ScenarioKeys scenarioKeys() {
        return SkirmishForces.KEYS;
    }

    @Override
    public CounterFace counterFace(ScenarioEntry unit, ScenarioEntry fileWithDefaults) {
        return SkirmishForces.counterFace(unit, fileWithDefaults);
    }

    @Override
    public Class<SkirmishState> stateType() {
        return SkirmishState.class;
    }

    @Override
    public Umpire<SkirmishState> umpire(Scenario scenario) {
        return new SkirmishUmpire(scenario);
    }

    @Override
    public RehearsalUmpire sandTable(SideView view, List<Submission> orders, ScenarioEntry defaults) {
        return new SkirmishRehearsal((SkirmishView) view, orders, defaults);
    }
}
