package fieldpost.systems.platoon.report;

import fieldpost.fog.Contact;
import fieldpost.fog.Mark;
import fieldpost.fog.Preview;
import fieldpost.fog.Report;
import fieldpost.fog.SideView;
import fieldpost.fog.Survey;
import fieldpost.map.Area;
import fieldpost.map.Hex;
import fieldpost.orders.Script;
import fieldpost.orders.Submission;
import fieldpost.orders.Syntax;
import fieldpost.orders.Vocabulary;
import fieldpost.rulebook.Finding;
import fieldpost.systems.platoon.rules.Kind;
import fieldpost.systems.platoon.rules.Side;
import fieldpost.systems.platoon.rules.Theatre;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.staff.Headquarters;
import fieldpost.systems.platoon.staff.Knowledge;
import fieldpost.systems.platoon.staff.cards.ChainOfCommand;
import fieldpost.systems.platoon.staff.check.Intake;
import fieldpost.systems.platoon.staff.check.Verdicts;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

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
        return theatre.sight(comingTurn, knowledge.smoke()).from(hex);
    }

    @Override
    public Optional<Survey> survey(String id) {
        Headquarters hq = headquarters();
        return hq.roster().find(id).filter(Unit::isOnMap).map(unit -> new Surveyor(hq, unit).survey());
    }

    @Override
    public Preview check(List<Submission> orders) {
        Headquarters hq = headquarters();
        Intake intake = new Intake(hq, Verdicts.NONE);
        intake.take(orders);
        List<Finding> findings = List.copyOf(hq.journal().findings());
        List<Script> scripts = intake.scripts();
        List<Mark> marks = new ArrayList<>(new SetUpBrief(hq).marks());
        marks.addAll(new PlanMarks(hq).all());
        scripts.forEach(script -> marks.addAll(new Sketches(script, findings).all()));
        marks.addAll(new SupportMarks(hq, scripts).all());
        marks.addAll(intake.faults());
        return new Preview(
                findings,
                List.copyOf(marks),
                new Reporter(hq, Math.max(0, comingTurn - 1)).units(),
                new Petitions(hq, orders, scripts).all(),
                Forecaster.after(hq).forecast());
    }

    @Override
    public SideView deployedBy(List<Submission> orders) {
        if (comingTurn > 0 || side.setUp().areas().isEmpty()) {
            return this;
        }
        Headquarters hq = headquarters();
        new Intake(hq, Verdicts.NONE).take(orders);
        return new PlatoonView(theatre, side, knowledge.with(hq.save().roster()), comingTurn);
    }

    @Override
    public boolean hasUseFor(String seat, Syntax statement) {
        return switch (statement.keyword()) {
            case "cancel" -> hasSomethingToCancel(headquarters(), seat);
            case "take-over" -> side.formationIds().stream().anyMatch(new ChainOfCommand(headquarters())::isLost);
            case "board" -> knowledge.contacts().stream().anyMatch(this::mayBeATrain);
            default -> true;
        };
    }

    private static boolean hasSomethingToCancel(Headquarters hq, String seat) {
        return !hq.plans()
                        .where(plan -> plan.isPending() && plan.formation().equals(seat))
                        .isEmpty()
                || hq.requests().standing().stream()
                        .anyMatch(asked -> asked.formation().equals(seat))
                || hq.requests().barragesToCome().stream()
                        .anyMatch(planned -> planned.formation().equals(seat));
    }

    /** A side cannot tell a train from any other vehicle on a road. */
    private boolean mayBeATrain(Contact contact) {
        return contact.current()
                && Kind.of(contact) == Kind.VEHICLE
                && theatre.map().hasRoad(contact.hex());
    }
}
