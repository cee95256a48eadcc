package fieldpost.render.report;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import fieldpost.engine.rules.Finding;
import fieldpost.engine.view.Observation;
import fieldpost.engine.view.Observation.Topic;
import fieldpost.engine.view.OpsheetStatus;
import fieldpost.engine.view.OwnUnit;
import fieldpost.engine.view.RequestOutcome;
import fieldpost.engine.wording.Words;
import fieldpost.render.report.ReportSection.Item;
import fieldpost.render.report.ReportSection.Look;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** What follows a report's opening, for one reader. */
record ReportBody(ReportReader reader, ReportOpening opening) {
    /** A formation's commander reads of so many groups of the enemy, the nearest to him. The annex has all. */
    private static final int NEAREST_GROUPS = 3;

    /** What stands above the map. */
    Stream<ReportSection> urgent() {
        List<Finding> findings =
                reader.own(reader.report().findings(), Finding::seat).toList();
        String faults = findings.stream().anyMatch(Finding::isError)
                ? reader.say("heading.faults")
                : reader.say("heading.warnings");
        return Stream.of(
                ReportSection.of(reader.say("heading.also"), paragraphs(untold(Topic.HEADLINE))),
                ReportSection.of(
                        reader.say("heading.decisions"),
                        Look.CALLOUT,
                        untold(Topic.DECISION).stream()
                                .filter(this::standsAlone)
                                .map(this::item)),
                ReportSection.of(faults, Look.FAULTS, findings.stream().map(this::fault)));
    }

    /** What stands below it. */
    Stream<ReportSection> details() {
        return Stream.of(
                        Stream.of(enemy(), fighting()),
                        reader.formations().map(this::forces),
                        Stream.of(support(), opsheets(), neighbours()))
                .flatMap(sections -> sections);
    }

    /** The question of what to do about a threat follows that threat, which only its own commander is told. */
    private boolean standsAlone(Observation question) {
        return question.hex() == null;
    }

    private List<Observation> untold(Topic topic) {
        return reader.news(topic).stream()
                .filter(event -> !opening.tells(event))
                .toList();
    }

    /** One for each formation. The referee's words stand apart. */
    Stream<Item> paragraphs(List<Observation> events) {
        return events.stream()
                .collect(groupingBy(
                        event -> event.words().isVerbatim() ? event : event.formation(), LinkedHashMap::new, toList()))
                .values()
                .stream()
                .map(together -> joined(reader.lead(together.get(0).formation()), together));
    }

    private Item joined(String lead, List<Observation> events) {
        return new Item(
                lead,
                events.stream().map(event -> reader.read(event.words())).collect(joining(" ")),
                events.stream().flatMap(event -> event.workings().stream()).toList());
    }

    private Item item(Observation event) {
        return joined(reader.lead(event.formation()), List.of(event));
    }

    private Item bySubject(Observation event) {
        return joined(reader.read(event.subject()), List.of(event));
    }

    private Item fault(Finding finding) {
        String lead = reader.say(
                "fault",
                finding.severity(),
                finding.seat().equals(reader.seat()),
                reader.nameOf(finding.seat()),
                finding.line(),
                finding.quote().isEmpty(),
                finding.quote());
        return new Item(lead, reader.read(finding.message()), List.of(), finding.rule(), "", false);
    }

    ReportSection enemy() {
        List<Observation> all = reader.news(Topic.ENEMY);
        List<Observation> groups =
                all.stream().filter(event -> event.hex() != null).toList();
        Stream<Observation> shown = reader.isOverall() ? groups.stream() : nearest(groups);
        List<Item> items = new ArrayList<>(shown.map(this::bySubject).toList());
        if (items.size() < groups.size()) {
            items.add(new Item("", reader.say("enemy.more", groups.size() - items.size()), List.of()));
        }
        all.stream().filter(event -> event.hex() == null).map(this::item).forEach(items::add);
        if (reader.report().contacts().isEmpty()) {
            items.add(0, new Item("", reader.say("enemy.none"), List.of()));
        }
        return ReportSection.of(reader.say("heading.enemy"), items.stream());
    }

    private Stream<Observation> nearest(List<Observation> groups) {
        return groups.stream()
                .map(group -> Map.entry(distance(group), group))
                .sorted(Map.Entry.comparingByKey())
                .limit(NEAREST_GROUPS)
                .map(Map.Entry::getValue);
    }

    private int distance(Observation event) {
        return reader.report().units().stream()
                .filter(unit -> reader.isHis(unit.formation()))
                .mapToInt(unit -> unit.hex().distanceTo(requireNonNull(event.hex())))
                .min()
                .orElse(0);
    }

    ReportSection fighting() {
        List<Observation> stories = new ArrayList<>(reader.news(Topic.STORY));
        stories.sort(comparing(story -> story.formation().isEmpty()));
        return ReportSection.of(reader.say("heading.fighting"), stories.stream().map(this::story));
    }

    Item story(Observation story) {
        String place = reader.read(story.subject());
        String whose = reader.lead(story.formation());
        return joined(whose.isEmpty() || place.isEmpty() ? whose + place : whose + " · " + place, List.of(story));
    }

    private ReportSection forces(String formation) {
        return ReportSection.of(
                strength(formation),
                reader.news(Topic.FORCES, formation).stream().map(this::bySubject));
    }

    String strength(String formation) {
        int left = reader.report().units().stream()
                .filter(unit -> unit.formation().equals(formation))
                .mapToInt(OwnUnit::steps)
                .sum();
        return reader.say(
                "heading.forces",
                reader.nameOf(formation),
                left,
                reader.heading().strength().count(reader.report().fullSteps(formation)));
    }

    /** Each request with its fate, and then what there is to draw on. */
    private ReportSection support() {
        List<Observation> news = new ArrayList<>(reader.news(Topic.SUPPORT));
        List<Item> items = new ArrayList<>();
        reader.own(reader.report().requests(), RequestOutcome::formation).forEach(request -> {
            Optional<Observation> result = news.stream()
                    .filter(event -> request.status() == RequestOutcome.Status.GRANTED
                            && event.formation().equals(request.formation())
                            && event.subject().equals(Words.verbatim(request.id())))
                    .findFirst();
            result.ifPresent(news::remove);
            items.add(request(request, result));
        });
        paragraphs(news).forEach(items::add);
        return ReportSection.of(reader.say("heading.support"), items.stream());
    }

    private Item request(RequestOutcome request, Optional<Observation> result) {

        return new Item(
                reader.lead(request.formation()).isEmpty()
                        ? request.id()
                        : reader.lead(request.formation()) + " · " + request.id(),
                result.map(event -> reader.say("request.flown", request.reason(), event.words()))
                        .orElseGet(() -> reader.say("request", request.what(), request.status(), request.reason())),
                result.map(Observation::workings).filter(how -> !how.isEmpty()).orElse(request.workings()),
                "",
                "",
                request.status() == RequestOutcome.Status.REFUSED);
    }

    /** What is new of them. The annex has how each stands. */
    private ReportSection opsheets() {
        return ReportSection.of(reader.say("heading.opsheets"), paragraphs(reader.news(Topic.PLANS)));
    }

    Item opsheet(OpsheetStatus opsheet) {
        return new Item(
                opsheet.name(),
                reader.say(
                        "opsheet",
                        opsheet.type(),
                        opsheet.objective().toString().isEmpty(),
                        opsheet.objective(),
                        opsheet.status()),
                List.of(),
                "",
                opsheet.text(),
                false);
    }

    /** A sentence for each that moved or fought. */
    private ReportSection neighbours() {
        return ReportSection.of(
                reader.say("heading.neighbours"),
                reader.neighbours()
                        .flatMap(formation -> reader.news(Topic.GIST, formation).stream())
                        .filter(gist -> gist.hex() != null)
                        .map(this::item));
    }
}
