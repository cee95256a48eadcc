package fieldpost.systems.skirmish.report;

import static fieldpost.engine.view.UnitSurvey.Kind.EXPOSURE;
import static fieldpost.engine.view.UnitSurvey.Kind.RANGE;
import static fieldpost.engine.view.UnitSurvey.Kind.REACH;
import static fieldpost.systems.skirmish.rules.SkirmishMessages.say;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.orders.Names;
import fieldpost.engine.orders.Submission;
import fieldpost.engine.orders.Syntax;
import fieldpost.engine.orders.Vocabulary;
import fieldpost.engine.view.OrderPreview;
import fieldpost.engine.view.Report;
import fieldpost.engine.view.ReportHeading;
import fieldpost.engine.view.SideView;
import fieldpost.engine.view.StandingOrder;
import fieldpost.engine.view.UnitSurvey;
import fieldpost.engine.wording.Words;
import fieldpost.systems.common.report.StandingMissions;
import fieldpost.systems.skirmish.rules.Section;
import fieldpost.systems.skirmish.rules.SkirmishRule;
import fieldpost.systems.skirmish.rules.Weapon;
import fieldpost.systems.skirmish.staff.SkirmishKnowledge;
import fieldpost.systems.skirmish.staff.SkirmishOrderCheck;
import java.util.List;
import java.util.Optional;

/** A side between two turns. */
public record SkirmishView(ReportHeading heading, SkirmishKnowledge side) implements SideView {
    public SkirmishReporter reporter() {
        return new SkirmishReporter(heading, side);
    }

    @Override
    public Report situation() {
        return reporter().situation();
    }

    @Override
    public Vocabulary vocabulary() {
        return side.vocabulary();
    }

    @Override
    public Area inSightFrom(Hex hex) {
        return side.ground().sight(Math.max(1, side.turn())).from(hex);
    }

    @Override
    public Optional<UnitSurvey> survey(String unit) {
        return side.onField().stream()
                .filter(section -> section.id().equals(unit))
                .findFirst()
                .map(this::survey);
    }

    private UnitSurvey survey(Section section) {
        Hex hex = section.hex();
        Weapon weapon = section.troops().weapon();
        int range = side.rules().range(weapon);
        int seenWithin = side.ground().seenWithin(hex, section.hidden(), false);
        int pace = side.rules().pace(section);
        List<UnitSurvey.Extent> extents = List.of(
                EXPOSURE.over(inSightWithin(hex, seenWithin), say("survey.exposed")),
                RANGE.over(inSightWithin(hex, range), say("survey.range", weapon.name(), Names.count(range, "hex"))),
                REACH.over(side.ground().reach(section, hex), say("survey.reach", Names.count(pace, "hex"))));
        return new UnitSurvey(Words.verbatim(section.name()), hex, extents);
    }

    private Area inSightWithin(Hex centre, int distance) {
        return inSightFrom(centre).where(hex -> hex.distanceTo(centre) <= distance);
    }

    @Override
    public OrderPreview check(List<Submission> orders) {
        SkirmishOrderCheck intake = SkirmishOrderCheck.of(side, orders, List.of());
        return new SkirmishReporter(heading, intake.knowledge()).preview(intake.findings());
    }

    @Override
    public SideView deployedBy(List<Submission> orders) {
        List<Section> sections =
                SkirmishOrderCheck.of(side, orders, List.of()).knowledge().sections();
        return new SkirmishView(heading, side.with(sections, side.book()));
    }

    @Override
    public List<StandingOrder> standingOrders() {
        return StandingMissions.of(
                side.book().missions(), heading.formations(), side.vocabulary().map());
    }

    @Override
    public boolean hasUseFor(String seat, Syntax statement) {
        return SkirmishRule.HEROES.equals(statement.rule())
                ? side.setup().heroes() > 0
                : side.book().hasUseFor(seat, statement);
    }
}
