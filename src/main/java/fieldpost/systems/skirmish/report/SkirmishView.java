package fieldpost.systems.skirmish.report;

import fieldpost.fog.Footholds;
import fieldpost.fog.Forecast;
import fieldpost.fog.Heading;
import fieldpost.fog.LostUnit;
import fieldpost.fog.Observation;
import fieldpost.fog.Preview;
import fieldpost.fog.Report;
import fieldpost.fog.Result;
import fieldpost.fog.SideView;
import fieldpost.fog.Survey;
import fieldpost.map.Area;
import fieldpost.map.Hex;
import fieldpost.map.Place;
import fieldpost.orders.Names;
import fieldpost.orders.Submission;
import fieldpost.orders.Syntax;
import fieldpost.orders.Vocabulary;
import fieldpost.rulebook.Finding;
import fieldpost.systems.skirmish.rules.Section;
import fieldpost.systems.skirmish.rules.SkirmishRule;
import fieldpost.systems.skirmish.rules.Weapon;
import fieldpost.systems.skirmish.staff.Intake;
import fieldpost.systems.skirmish.staff.Knowledge;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A side between two turns. */
public record SkirmishView(Heading heading, Knowledge side) implements SideView {
    @Override
    public Report situation() {
        return report(new Journal(side.ground().map()), List.of(), List.of(), null);
    }

    /** Its losses are counted from {@code before}, the side’s sections as the turn began. */
    public Report ofTurn(
            Journal journal,
            List<Section> before,
            List<Place> objectives,
            List<Finding> findings,
            @Nullable Result result) {
        List<Observation> lead = new ArrayList<>();
        if (heading.turn() > 0) {
            List<Hex> own = side.onField().stream()
                    .flatMap(section -> section.hexes().stream())
                    .toList();
            new Footholds(objectives, own, side.contacts()).headline().ifPresent(lead::add);
            cost(journal, before).ifPresent(lead::add);
        }
        return report(journal, lead, findings, result);
    }

    private Optional<Observation> cost(Journal journal, List<Section> before) {
        int lost = losses(side.sections()) - losses(before);
        int left = side.onField().stream()
                .mapToInt(section -> section.standing().size())
                .sum();
        String ours =
                lost > 0 ? "We lost " + Journal.men(lost) + ", and have " + left + " in the field." : "We lost nobody.";
        String toll = journal.toll();
        return lost <= 0 && toll.isEmpty()
                ? Optional.empty()
                : Optional.of(Observation.of(
                        Observation.Topic.HEADLINE, "", ours + (toll.isEmpty() ? "" : " The enemy had " + toll + ".")));
    }

    private static int losses(List<Section> sections) {
        return sections.stream().mapToInt(Section::losses).sum();
    }

    private Report report(Journal journal, List<Observation> lead, List<Finding> findings, @Nullable Result result) {
        SectionSummary summary = new SectionSummary(side);
        boolean isOpening = heading.turn() == 0;
        List<Observation> events = new ArrayList<>(lead);
        events.addAll(journal.observations());
        events.addAll(isOpening ? summary.roll() : List.of());
        events.addAll(result == null ? summary.reminders() : List.of());
        return new Report(
                heading,
                isOpening ? side.camp().briefing() : "",
                summary.units(),
                side.sections().stream()
                        .filter(each -> each.isLost() && each.arrives() == 0)
                        .map(each -> new LostUnit(
                                each.id(), each.badge().formation(), each.men().size()))
                        .toList(),
                side.contacts(),
                side.book().statuses(sheet -> Names.of(sheet.terms().mission())),
                List.of(),
                findings,
                List.copyOf(events),
                Stream.concat(summary.marks().stream(), journal.marks().stream())
                        .toList(),
                result);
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
    public Optional<Survey> survey(String unit) {
        return side.onField().stream()
                .filter(section -> section.id().equals(unit))
                .findFirst()
                .map(section -> {
                    Hex hex = section.hex();
                    Area seen = inSightFrom(hex);
                    Weapon weapon = section.troops().weapon();
                    int range = side.rules().range(weapon);
                    return new Survey(
                            section.name(),
                            hex,
                            List.of(
                                    new Survey.Extent(
                                            Survey.Kind.EXPOSURE,
                                            within(seen, hex, side.ground().seenWithin(hex, section.hidden(), false)),
                                            "Its commander is seen from here, unless it fires."),
                                    new Survey.Extent(
                                            Survey.Kind.RANGE,
                                            within(seen, hex, range),
                                            "Its " + weapon.key().replace('-', ' ') + " carries "
                                                    + Names.count(range, "hex") + "."),
                                    new Survey.Extent(
                                            Survey.Kind.REACH,
                                            side.ground().reach(section, hex),
                                            "Moves " + Names.count(side.rules().pace(section), "hex")
                                                    + " of good ground in each of its two actions.")));
                });
    }

    private static Area within(Area area, Hex centre, int distance) {
        return area.where(hex -> hex.distanceTo(centre) <= distance);
    }

    @Override
    public Preview check(List<Submission> orders) {
        Intake intake = Intake.of(side, orders, List.of());
        SectionSummary summary = new SectionSummary(intake.knowledge());
        return new Preview(intake.findings(), summary.marks(), summary.units(), List.of(), Forecast.NONE);
    }

    @Override
    public boolean hasUseFor(String seat, Syntax statement) {
        return SkirmishRule.HEROES.equals(statement.rule())
                ? side.camp().heroes() > 0
                : side.book().hasUseFor(seat, statement);
    }
}
