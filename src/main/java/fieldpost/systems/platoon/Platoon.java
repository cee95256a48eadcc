package fieldpost.systems.platoon;

import fieldpost.engine.Appointment;
import fieldpost.engine.ComputerOrders;
import fieldpost.engine.RehearsalUmpire;
import fieldpost.engine.RuleSystem;
import fieldpost.engine.Umpire;
import fieldpost.engine.orders.Names;
import fieldpost.engine.orders.Submission;
import fieldpost.engine.rules.RuleCatalogue;
import fieldpost.engine.scenario.CounterFace;
import fieldpost.engine.scenario.RuleTopic;
import fieldpost.engine.scenario.Scenario;
import fieldpost.engine.scenario.ScenarioEntry;
import fieldpost.engine.scenario.ScenarioKey;
import fieldpost.engine.view.MapMark;
import fieldpost.engine.view.SideView;
import fieldpost.systems.platoon.commander.PlatoonCommander;
import fieldpost.systems.platoon.report.PlatoonView;
import fieldpost.systems.platoon.rules.ClubRules;
import fieldpost.systems.platoon.rules.HouseRule;
import fieldpost.systems.platoon.rules.Theatre;
import fieldpost.systems.platoon.rules.UnitKind;
import fieldpost.systems.platoon.rules.UnitMode;
import fieldpost.systems.platoon.rules.UnitType;
import fieldpost.systems.platoon.rules.orders.OrderSyntax;
import fieldpost.systems.platoon.umpire.PlatoonRehearsal;
import fieldpost.systems.platoon.umpire.PlatoonUmpire;
import fieldpost.systems.platoon.umpire.battlefield.BattleState;
import fieldpost.systems.platoon.umpire.forces.ForcesKeys;
import fieldpost.systems.platoon.umpire.rulings.RulingSyntax;
import java.util.List;

/** The platoon system. */
public final class Platoon extends RuleSystem<BattleState> {
    public Platoon() {
        super(
                "platoon",
                Theatre.MINUTES_PER_TURN,
                UnitKind.STRENGTH,
                HouseRule.CATALOGUE,
                OrderSyntax.GRAMMAR,
                RulingSyntax.GRAMMAR,
                ForcesKeys.ALL,
                BattleState.class);
    }

    @Override
    public Umpire<BattleState> umpire(Scenario scenario) {
        return new PlatoonUmpire(scenario);
    }

    @Override
    public CounterFace counterFace(ScenarioEntry unit, ScenarioEntry fileWithDefaults) {
        UnitType type = UnitType.read(fileWithDefaults
                .get("unit-types")
                .get(Names.key(unit.get("type").text())));
        return new CounterFace(
                type.symbol(),
                unit.number("steps", 1, type.steps(), type.steps()),
                Names.of(unit.choice("mode", UnitMode.FIRE)),
                unit.number("arrives", 0, Integer.MAX_VALUE, 0));
    }

    @Override
    public MapMark.Kind markOf(ScenarioKey key) {
        return key.equals(ForcesKeys.MINEFIELDS) ? MapMark.Kind.MINEFIELD : super.markOf(key);
    }

    @Override
    public RehearsalUmpire rehearsal(SideView view, List<Submission> orders, ScenarioEntry defaults) {
        return new PlatoonRehearsal((PlatoonView) view, orders, defaults);
    }

    @Override
    public ComputerOrders command(SideView view, Appointment appointment) {
        return PlatoonCommander.orders((PlatoonView) view, appointment);
    }

    @Override
    public RuleCatalogue catalogue(ScenarioEntry fileWithDefaults) {
        return new ClubRules(fileWithDefaults).catalogue();
    }

    @Override
    public List<RuleTopic> ruleTopics(ScenarioEntry fileWithDefaults) {
        return new ClubRules(fileWithDefaults).topics();
    }
}
