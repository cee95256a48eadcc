package fieldpost.systems.platoon.report;

import fieldpost.fog.Mark;
import fieldpost.fog.Preview;
import fieldpost.fog.Report;
import fieldpost.fog.SideView;
import fieldpost.map.Area;
import fieldpost.map.Hex;
import fieldpost.map.Sight;
import fieldpost.orders.Submission;
import fieldpost.orders.Vocabulary;
import fieldpost.rulebook.Finding;
import fieldpost.systems.platoon.rules.Side;
import fieldpost.systems.platoon.rules.Theatre;
import fieldpost.systems.platoon.rules.orders.OrderSyntax;
import fieldpost.systems.platoon.staff.Headquarters;
import fieldpost.systems.platoon.staff.Knowledge;
import fieldpost.systems.platoon.staff.check.Intake;
import fieldpost.systems.platoon.staff.check.Verdicts;
import java.util.ArrayList;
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
    public Area inSightFrom(Hex hex) {
        Sight sight = theatre.sight(comingTurn, knowledge.smoke());
        return Area.of(theatre.map().grid().whole().stream()
                .filter(other -> sight.isClear(hex, other))
                .toList());
    }

    @Override
    public Preview check(List<Submission> orders) {
        Headquarters hq = headquarters();
        new Intake(hq, Verdicts.NONE).take(orders);
        List<Finding> findings = List.copyOf(hq.journal().findings());
        List<Mark> marks = new ArrayList<>(new PlanMarks(hq).all());
        Vocabulary vocabulary = hq.vocabulary();
        orders.stream()
                .filter(sent ->
                        findings.stream().anyMatch(finding -> finding.seat().equals(sent.seat())))
                .forEach(
                        sent -> marks.addAll(new Sketches(OrderSyntax.GRAMMAR.read(sent, vocabulary), findings).all()));
        return new Preview(findings, List.copyOf(marks));
    }
}
