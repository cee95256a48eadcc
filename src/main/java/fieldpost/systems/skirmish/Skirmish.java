package fieldpost.systems.skirmish;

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
import fieldpost.systems.skirmish.report.SkirmishView;
import fieldpost.systems.skirmish.rules.Man;
import fieldpost.systems.skirmish.rules.SectionOrders;
import fieldpost.systems.skirmish.rules.SkirmishRule;
import fieldpost.systems.skirmish.umpire.Adjudication;
import fieldpost.systems.skirmish.umpire.OrderOfBattle;
import fieldpost.systems.skirmish.umpire.SkirmishSandTable;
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
    public Strength strength() {
        return Man.MEN;
    }

    @Override
    public Catalogue catalogue() {
        return SkirmishRule.CATALOGUE;
    }

    @Override
    public Grammar orders() {
        return SectionOrders.GRAMMAR;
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
        return OrderOfBattle.counterFace(unit, fileWithDefaults);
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
    public SandTable sandTable(SideView view, List<Submission> orders, Entry defaults) {
        return new SkirmishSandTable((SkirmishView) view, orders, defaults);
    }
}
