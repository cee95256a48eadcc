package fieldpost.systems.skirmish;

import fieldpost.engine.Appointment;
import fieldpost.engine.ComputerOrders;
import fieldpost.engine.RehearsalUmpire;
import fieldpost.engine.RuleSystem;
import fieldpost.engine.Umpire;
import fieldpost.engine.orders.Submission;
import fieldpost.engine.scenario.CounterFace;
import fieldpost.engine.scenario.Scenario;
import fieldpost.engine.scenario.ScenarioEntry;
import fieldpost.engine.view.SideView;
import fieldpost.systems.common.commander.CommonCommander;
import fieldpost.systems.skirmish.commander.SkirmishDoctrine;
import fieldpost.systems.skirmish.report.SkirmishView;
import fieldpost.systems.skirmish.rules.Man;
import fieldpost.systems.skirmish.rules.SectionSyntax;
import fieldpost.systems.skirmish.rules.SkirmishRule;
import fieldpost.systems.skirmish.umpire.SkirmishForces;
import fieldpost.systems.skirmish.umpire.SkirmishRehearsal;
import fieldpost.systems.skirmish.umpire.SkirmishRulings;
import fieldpost.systems.skirmish.umpire.SkirmishState;
import fieldpost.systems.skirmish.umpire.SkirmishUmpire;
import java.util.List;

/** The skirmish system. */
public final class Skirmish extends RuleSystem<SkirmishState> {
    private static final int MINUTES_PER_TURN = 5;

    public Skirmish() {
        super(
                "skirmish",
                MINUTES_PER_TURN,
                Man.MEN,
                SkirmishRule.CATALOGUE,
                SectionSyntax.GRAMMAR,
                SkirmishRulings.GRAMMAR,
                SkirmishForces.KEYS,
                SkirmishState.class);
    }

    @Override
    public CounterFace counterFace(ScenarioEntry unit, ScenarioEntry fileWithDefaults) {
        return SkirmishForces.counterFace(unit, fileWithDefaults);
    }

    @Override
    public Umpire<SkirmishState> umpire(Scenario scenario) {
        return new SkirmishUmpire(scenario);
    }

    @Override
    public RehearsalUmpire rehearsal(SideView view, List<Submission> orders, ScenarioEntry defaults) {
        return new SkirmishRehearsal((SkirmishView) view, orders, defaults);
    }

    @Override
    public ComputerOrders command(SideView view, Appointment appointment) {
        return new CommonCommander(new SkirmishDoctrine((SkirmishView) view, appointment.colleagues()), appointment)
                .orders();
    }
}
