package fieldpost.systems.platoon;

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
import fieldpost.orders.Names;
import fieldpost.orders.Submission;
import fieldpost.rulebook.Catalogue;
import fieldpost.systems.platoon.report.PlatoonView;
import fieldpost.systems.platoon.rules.HouseRule;
import fieldpost.systems.platoon.rules.Kind;
import fieldpost.systems.platoon.rules.Mode;
import fieldpost.systems.platoon.rules.Theatre;
import fieldpost.systems.platoon.rules.UnitType;
import fieldpost.systems.platoon.rules.orders.OrderSyntax;
import fieldpost.systems.platoon.umpire.BattleState;
import fieldpost.systems.platoon.umpire.PlatoonSandTable;
import fieldpost.systems.platoon.umpire.PlatoonUmpire;
import fieldpost.systems.platoon.umpire.forces.ForcesKeys;
import fieldpost.systems.platoon.umpire.rulings.RulingSyntax;
import java.util.List;

/** The platoon system. */
public final class Platoon implements RuleSystem<BattleState> {
    @Override
    public String key() {
        return "platoon";
    }

    @Override
    public int minutesPerTurn() {
        return Theatre.MINUTES_PER_TURN;
    }

    @Override
    public Catalogue catalogue() {
        return HouseRule.CATALOGUE;
    }

    @Override
    public Grammar orders() {
        return OrderSyntax.GRAMMAR;
    }

    @Override
    public Grammar rulings() {
        return RulingSyntax.GRAMMAR;
    }

    @Override
    public ScenarioKeys scenarioKeys() {
        return ForcesKeys.ALL;
    }

    @Override
    public Class<BattleState> stateType() {
        return BattleState.class;
    }

    @Override
    public Umpire<BattleState> umpire(Scenario scenario) {
        return new PlatoonUmpire(scenario);
    }

    @Override
    public CounterFace counterFace(Entry unit, Entry fileWithDefaults) {
        UnitType type = UnitType.read(fileWithDefaults
                .get("unit-types")
                .get(Names.key(unit.get("type").text())));
        return new CounterFace(
                type.symbol(),
                unit.number("steps", 1, type.steps(), type.steps()),
                Names.of(unit.choice("mode", Mode.FIRE)),
                unit.number("arrives", 0, Integer.MAX_VALUE, 0));
    }

    @Override
    public SandTable sandTable(SideView view, List<Submission> orders, Entry defaults) {
        return new PlatoonSandTable((PlatoonView) view, orders, defaults);
    }

    @Override
    public Strength strength() {
        return Kind.STRENGTH;
    }
}
