package fieldpost.systems.platoon.report;

import fieldpost.fog.Preview;
import fieldpost.fog.Report;
import fieldpost.fog.SideView;
import fieldpost.orders.Submission;
import fieldpost.orders.Vocabulary;
import fieldpost.systems.platoon.rules.Side;
import fieldpost.systems.platoon.rules.Theatre;
import fieldpost.systems.platoon.staff.Headquarters;
import fieldpost.systems.platoon.staff.Knowledge;
import fieldpost.systems.platoon.staff.check.Intake;
import fieldpost.systems.platoon.staff.check.Verdicts;
import java.util.List;

/** One side's knowledge before a turn. */
public record PlatoonView(Theatre theatre, Side side, Knowledge knowledge, int comingTurn) implements SideView {
    private Headquarters headquarters() {
        return new Headquarters(theatre, side, knowledge, comingTurn);
    }

    @Override
    public Report situation() {
        return new Reporter(headquarters(), Math.max(0, comingTurn - 1)).situation();
    }

    @Override
    public Vocabulary vocabulary() {
        return headquarters().vocabulary();
    }

    @Override
    public Preview check(List<Submission> orders) {
        Headquarters hq = headquarters();
        new Intake(hq, Verdicts.NONE).take(orders);
        return new Preview(List.copyOf(hq.journal().findings()), new PlanMarks(hq).all());
    }
}
