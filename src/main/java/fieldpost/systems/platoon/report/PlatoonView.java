package fieldpost.systems.platoon.report;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.orders.ParsedOrders;
import fieldpost.engine.orders.Submission;
import fieldpost.engine.orders.Syntax;
import fieldpost.engine.orders.Vocabulary;
import fieldpost.engine.rules.Finding;
import fieldpost.engine.view.Contact;
import fieldpost.engine.view.MapMark;
import fieldpost.engine.view.OrderPreview;
import fieldpost.engine.view.Report;
import fieldpost.engine.view.SideView;
import fieldpost.engine.view.StandingOrder;
import fieldpost.engine.view.UnitSurvey;
import fieldpost.systems.platoon.rules.Presence;
import fieldpost.systems.platoon.rules.SideSetup;
import fieldpost.systems.platoon.rules.Theatre;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.rules.UnitKind;
import fieldpost.systems.platoon.rules.UnitType;
import fieldpost.systems.platoon.rules.orders.MineSyntax;
import fieldpost.systems.platoon.rules.orders.TransportSyntax;
import fieldpost.systems.platoon.staff.Headquarters;
import fieldpost.systems.platoon.staff.Knowledge;
import fieldpost.systems.platoon.staff.cards.ChainOfCommand;
import fieldpost.systems.platoon.staff.check.OrderIntake;
import fieldpost.systems.platoon.staff.check.OrderRulings;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** One side's knowledge before a turn. */
public record PlatoonView(Theatre theatre, SideSetup side, Knowledge knowledge, int comingTurn) implements SideView {
    private Headquarters headquarters() {
        return new Headquarters(theatre, side, knowledge, comingTurn);
    }

    @Override
    public Report situation() {
        return new PlatoonReporter(headquarters(), Math.max(0, comingTurn - 1)).situation();
    }

    @Override
    public Vocabulary vocabulary() {
        return headquarters().vocabulary();
    }

    @Override
    public Area inSightFrom(Hex hex) {
        return theatre.sight(comingTurn, knowledge.smoke(), Area.NONE).from(hex);
    }

    @Override
    public Optional<UnitSurvey> survey(String id) {
        Headquarters hq = headquarters();
        return hq.roster().find(id).filter(Unit::isOnMap).map(unit -> new UnitSurveyor(hq, unit).survey());
    }

    @Override
    public OrderPreview check(List<Submission> orders) {
        Headquarters hq = headquarters();
        OrderIntake intake = new OrderIntake(hq, OrderRulings.NONE);
        intake.take(orders);
        List<Finding> findings = List.copyOf(hq.journal().findings());
        List<ParsedOrders> scripts = intake.scripts();
        List<MapMark> marks = new ArrayList<>(new SetUpBrief(hq).marks());
        marks.addAll(new PlanMarks(hq).all());
        scripts.forEach(script -> marks.addAll(new FaultyOpsheetMarks(script, findings).all()));
        marks.addAll(new SupportMarks(hq, scripts).all());
        marks.addAll(intake.faults());
        return new OrderPreview(
                findings,
                List.copyOf(marks),
                new PlatoonReporter(hq, Math.max(0, comingTurn - 1)).units(),
                new BoundaryRequests(hq, orders, scripts).all(),
                SupportForecaster.after(hq).forecast());
    }

    @Override
    public SideView deployedBy(List<Submission> orders) {
        if (comingTurn > 0 || side.setUp().areas().isEmpty()) {
            return this;
        }
        Headquarters hq = headquarters();
        new OrderIntake(hq, OrderRulings.NONE).take(orders);
        return new PlatoonView(theatre, side, knowledge.with(hq.save().roster()), comingTurn);
    }

    @Override
    public List<StandingOrder> standingOrders() {
        return new StandingOrderList(headquarters()).all();
    }

    @Override
    public List<String> ranking(Syntax statement) {
        return switch (statement.keyword()) {
            case "priority artillery" -> knowledge.directives().artilleryPriority();
            case "priority air" -> knowledge.directives().airPriority();
            default -> List.of();
        };
    }

    @Override
    public boolean hasUseFor(String seat, Syntax statement) {
        return switch (statement.keyword()) {
            case "cancel" -> hasSomethingToCancel(headquarters(), seat);
            case "take-over" -> side.formationIds().stream().anyMatch(new ChainOfCommand(headquarters())::isLost);
            case "board" -> knowledge.contacts().stream().anyMatch(this::mayBeATrain);
            case "deploy mines" -> knowledge.mines().toPlace() > 0;
            case "unit" -> hasUnitFor(seat, statement);
            default -> true;
        };
    }

    private boolean hasUnitFor(String seat, Syntax statement) {
        if (List.of(TransportSyntax.LOAD.key(), TransportSyntax.UNLOAD.key()).contains(statement.key())) {
            return theatre.rules().marching().canRide() && has(seat, UnitType::isCarrier);
        }
        return !List.of(MineSyntax.LAY.key(), MineSyntax.CLEAR.key()).contains(statement.key())
                || has(seat, UnitType::pioneer);
    }

    /** In turn 0 it may yet be given any unit of the side. */
    private boolean has(String seat, Predicate<UnitType> test) {
        return knowledge.roster().units().stream()
                .filter(unit -> unit.presence() != Presence.LOST
                        && (comingTurn == 0 || unit.formation().equals(seat)))
                .flatMap(unit -> theatre.tables().unitType(unit.badge().type()).stream())
                .anyMatch(test);
    }

    private static boolean hasSomethingToCancel(Headquarters hq, String seat) {
        return !hq.plans()
                        .withAmendments(
                                plan -> plan.isPending() && plan.formation().equals(seat))
                        .isEmpty()
                || hq.requests().standing().stream()
                        .anyMatch(asked -> asked.formation().equals(seat))
                || hq.requests().barragesToCome().stream()
                        .anyMatch(planned -> planned.formation().equals(seat));
    }

    /** A side cannot tell a train from any other vehicle on a road. */
    private boolean mayBeATrain(Contact contact) {
        return contact.current()
                && UnitKind.of(contact) == UnitKind.VEHICLE
                && theatre.map().hasRoad(contact.hex());
    }
}
