package fieldpost.systems.skirmish.report;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.map.Place;
import fieldpost.engine.orders.Names;
import fieldpost.engine.orders.Submission;
import fieldpost.engine.orders.Syntax;
import fieldpost.engine.orders.Vocabulary;
import fieldpost.engine.rules.Finding;
import fieldpost.engine.view.GameResult;
import fieldpost.engine.view.LostUnit;
import fieldpost.engine.view.MapMark;
import fieldpost.engine.view.News;
import fieldpost.engine.view.Observation;
import fieldpost.engine.view.OrderPreview;
import fieldpost.engine.view.Report;
import fieldpost.engine.view.ReportHeading;
import fieldpost.engine.view.SideView;
import fieldpost.engine.view.SupportForecast;
import fieldpost.engine.view.UnitSurvey;
import fieldpost.systems.common.report.ObjectiveHeadline;
import fieldpost.systems.common.report.SidePosition;
import fieldpost.systems.skirmish.report.SectionFacts.Harmed;
import fieldpost.systems.skirmish.report.SectionFacts.TurnCost;
import fieldpost.systems.skirmish.rules.Section;
import fieldpost.systems.skirmish.rules.SkirmishRule;
import fieldpost.systems.skirmish.rules.Weapon;
import fieldpost.systems.skirmish.staff.SkirmishKnowledge;
import fieldpost.systems.skirmish.staff.SkirmishOrderCheck;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A side between two turns. */
public record SkirmishView(ReportHeading heading, SkirmishKnowledge side) implements SideView {
    @Override
    public Report situation() {
        return report(new SkirmishJournal(), List.of(), List.of(), null);
    }

    /** Its losses are counted from {@code before}, the side’s sections as the turn began. */
    public Report ofTurn(
            SkirmishJournal journal,
            List<Section> before,
            List<Place> objectives,
            List<Finding> findings,
            @Nullable GameResult result) {
        List<News> lead = new ArrayList<>();
        if (heading.turn() > 0) {
            List<Hex> own = side.onField().stream()
                    .flatMap(section -> section.hexes().stream())
                    .toList();
            lead.add(new ObjectiveHeadline(objectives, own, side.contacts()).headline());
            cost(journal, before).ifPresent(lead::add);
        }
        return report(journal, lead, findings, result);
    }

    private Optional<News> cost(SkirmishJournal journal, List<Section> before) {
        int lost = losses(side.sections()) - losses(before);
        int left = side.onField().stream()
                .mapToInt(section -> section.standing().size())
                .sum();
        List<Harmed> toll = journal.toll();
        return lost <= 0 && toll.isEmpty()
                ? Optional.empty()
                : Optional.of(News.of(Observation.Topic.HEADLINE, "", new TurnCost(Math.max(0, lost), left, toll)));
    }

    private static int losses(List<Section> sections) {
        return sections.stream().mapToInt(Section::losses).sum();
    }

    private Report report(
            SkirmishJournal journal, List<News> lead, List<Finding> findings, @Nullable GameResult result) {
        SectionSummary summary = new SectionSummary(side);

        List<News> events = new ArrayList<>(lead);
        events.addAll(journal.news());
        events.addAll(heading.turn() == 0 ? summary.roll() : List.of());
        events.addAll(result == null ? summary.reminders() : List.of());
        List<MapMark> marks = new ArrayList<>(summary.marks());
        marks.addAll(journal.marks());
        return position().report(findings, events, marks, result);
    }

    public SidePosition position() {
        return new SidePosition(
                heading,
                side.ground().map(),
                side.setup().briefing(),
                new SectionSummary(side).units(),
                side.sections().stream()
                        .filter(each -> each.isLost() && each.arrives() == 0)
                        .map(each -> new LostUnit(
                                each.id(), each.badge().formation(), each.men().size()))
                        .toList(),
                side.contacts(),
                side.book().statuses(sheet -> Names.of(sheet.terms().mission())),
                List.of());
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
                .map(section -> {
                    Hex hex = section.hex();
                    Area seen = inSightFrom(hex);
                    Weapon weapon = section.troops().weapon();
                    int range = side.rules().range(weapon);
                    return new UnitSurvey(
                            section.name(),
                            hex,
                            List.of(
                                    new UnitSurvey.Extent(
                                            UnitSurvey.Kind.EXPOSURE,
                                            within(seen, hex, side.ground().seenWithin(hex, section.hidden(), false)),
                                            "Its commander is seen from here, unless it fires."),
                                    new UnitSurvey.Extent(
                                            UnitSurvey.Kind.RANGE,
                                            within(seen, hex, range),
                                            "Its " + weapon.name() + " carries " + Names.count(range, "hex") + "."),
                                    new UnitSurvey.Extent(
                                            UnitSurvey.Kind.REACH,
                                            side.ground().reach(section, hex),
                                            "Moves " + Names.count(side.rules().pace(section), "hex")
                                                    + " of good ground in each of its two actions.")));
                });
    }

    private static Area within(Area area, Hex centre, int distance) {
        return area.where(hex -> hex.distanceTo(centre) <= distance);
    }

    @Override
    public OrderPreview check(List<Submission> orders) {
        SkirmishOrderCheck intake = SkirmishOrderCheck.of(side, orders, List.of());
        SectionSummary summary = new SectionSummary(intake.knowledge());
        return new OrderPreview(intake.findings(), summary.marks(), summary.units(), List.of(), SupportForecast.NONE);
    }

    @Override
    public boolean hasUseFor(String seat, Syntax statement) {
        return SkirmishRule.HEROES.equals(statement.rule())
                ? side.setup().heroes() > 0
                : side.book().hasUseFor(seat, statement);
    }
}
