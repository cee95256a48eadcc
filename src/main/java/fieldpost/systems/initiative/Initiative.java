package fieldpost.systems.initiative;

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
import fieldpost.systems.initiative.commander.InitiativeDoctrine;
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
public final class Initiative extends RuleSystem<InitiativeState> {
    private static final int MINUTES_PER_TURN = 60;

    public Initiative() {
        super(
                "initiative",
                MINUTES_PER_TURN,
                Battalion.STANDS,
                InitiativeRule.CATALOGUE,
                BrigadeConduct.GRAMMAR,
                InitiativeRulings.GRAMMAR,
                InitiativeForces.KEYS,
                InitiativeState.class);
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
    public Umpire<InitiativeState> umpire(Scenario scenario) {
        return new InitiativeUmpire(scenario);
    }

    @Override
    public RehearsalUmpire rehearsal(SideView view, List<Submission> orders, ScenarioEntry defaults) {
        return new InitiativeRehearsal((InitiativeView) view, orders, defaults);
    }

    @Override
    public ComputerOrders command(SideView view, Appointment appointment) {
        return new CommonCommander(new InitiativeDoctrine((InitiativeView) view, appointment.colleagues()), appointment)
                .orders();
    }
}
