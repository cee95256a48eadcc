package fieldpost.systems.initiative.report;

import static fieldpost.engine.view.UnitSurvey.Kind.EXPOSURE;
import static fieldpost.engine.view.UnitSurvey.Kind.RANGE;
import static fieldpost.engine.view.UnitSurvey.Kind.REACH;
import static fieldpost.systems.initiative.rules.InitiativeMessages.say;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.orders.Names;
import fieldpost.engine.orders.Submission;
import fieldpost.engine.orders.Syntax;
import fieldpost.engine.orders.Vocabulary;
import fieldpost.engine.rules.Finding;
import fieldpost.engine.view.Contact;
import fieldpost.engine.view.OrderPreview;
import fieldpost.engine.view.Report;
import fieldpost.engine.view.ReportHeading;
import fieldpost.engine.view.SideView;
import fieldpost.engine.view.StandingOrder;
import fieldpost.engine.view.UnitSurvey;
import fieldpost.engine.wording.Words;
import fieldpost.systems.common.report.StandingMissions;
import fieldpost.systems.initiative.rules.Battalion;
import fieldpost.systems.initiative.rules.DivisionSetup;
import fieldpost.systems.initiative.rules.InitiativeNumber;
import fieldpost.systems.initiative.rules.InitiativeRulesInForce;
import fieldpost.systems.initiative.staff.Division;
import fieldpost.systems.initiative.staff.DivisionKnowledge;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;

/** All that one side knows between two turns. */
public record InitiativeView(
        InitiativeRulesInForce rules,
        ReportHeading heading,
        DivisionSetup setup,
        DivisionKnowledge records,
        List<Contact> contacts,
        int comingTurn)
        implements SideView {
    /** A fresh one, which may be changed. */
    public Division division() {
        return new Division(rules, heading, setup, records, contacts);
    }

    @Override
    public Report situation() {
        return new InitiativeReporter(division()).situation();
    }

    @Override
    public Vocabulary vocabulary() {
        return division().vocabulary();
    }

    @Override
    public Area inSightFrom(Hex hex) {
        return around(hex, InitiativeNumber.SIGHT, rules::sees);
    }

    private Area around(Hex hex, InitiativeNumber distance, BiPredicate<Hex, Hex> test) {
        return Area.of(rules.map().grid().within(hex, rules.hexes(distance)).stream()
                .filter(other -> test.test(hex, other))
                .toList());
    }

    @Override
    public Optional<UnitSurvey> survey(String unit) {
        return division().onMap().stream()
                .filter(each -> each.id().equals(unit))
                .findFirst()
                .map(this::survey);
    }

    private UnitSurvey survey(Battalion battalion) {
        Hex hex = battalion.hex();
        List<UnitSurvey.Extent> extents = List.of(
                battalion.hidden()
                        ? EXPOSURE.over(around(hex, InitiativeNumber.REVEAL, rules::isClose), say("survey.hidden"))
                        : EXPOSURE.over(inSightFrom(hex), say("survey.exposed")),
                REACH.over(reach(hex), say("survey.reach", Names.count(rules.hexes(InitiativeNumber.MOVE), "hex"))),
                RANGE.over(
                        around(hex, InitiativeNumber.RANGE, rules::canFire),
                        say("survey.range", battalion.best(rules).chance(rules))));
        return new UnitSurvey(Words.verbatim(battalion.name()), hex, extents);
    }

    private Area reach(Hex start) {
        Area reached = Area.of(start);
        for (int step = 0; step < rules.hexes(InitiativeNumber.MOVE); step++) {
            reached = reached.plus(Area.of(reached.stream()
                    .flatMap(from -> from.neighbours().stream().filter(rules::canStand))
                    .toList()));
        }
        return reached;
    }

    @Override
    public OrderPreview check(List<Submission> orders) {
        Division division = division();
        List<Finding> findings = division.receive(orders, comingTurn, List.of());
        return new InitiativeReporter(division).preview(findings);
    }

    @Override
    public List<StandingOrder> standingOrders() {
        return StandingMissions.of(records.opsheets().missions(), heading.formations(), rules.map());
    }

    @Override
    public boolean hasUseFor(String seat, Syntax statement) {
        return records.opsheets().hasUseFor(seat, statement);
    }
}
