package fieldpost.render.report;

import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import fieldpost.engine.map.HexMap;
import fieldpost.engine.map.Place;
import fieldpost.engine.orders.Names;
import fieldpost.engine.rules.Finding;
import fieldpost.engine.rules.Working;
import fieldpost.engine.view.Contact;
import fieldpost.engine.view.Observation;
import fieldpost.engine.view.Observation.Topic;
import fieldpost.engine.view.OpsheetStatus;
import fieldpost.engine.view.OwnUnit;
import fieldpost.engine.view.Report;
import fieldpost.engine.view.ReportHeading;
import fieldpost.engine.view.RequestOutcome;
import fieldpost.engine.view.StrengthUnit;
import fieldpost.engine.wording.Texts;
import fieldpost.render.map.UnitPhrases;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A side's report, sorted and worded for one seat. The HTML and the plain text both set out just this. */
record ReportOutline(Report report, HexMap map, String seat, boolean isBriefing) {
    static final English WORDS = new English("render.report");

    record English(String bundle) {
        String say(String key, Object... arguments) {
            return new Texts(bundle).say(key, arguments).toString();
        }
    }

    /** @param lead whom or what it is about, where that is not plain; else empty */
    record Item(String lead, String text, List<Working> workings) {
        Item and(Item next) {
            return new Item(
                    lead,
                    text + " " + next.text,
                    Stream.concat(workings.stream(), next.workings.stream()).toList());
        }
    }

    record Fault(String lead, Finding finding) {}

    record Force(String name, String strength, boolean own, List<Unit> units, List<Item> remarks) {}

    record Unit(
            String id,
            String name,
            String hex,
            String place,
            String steps,
            boolean reduced,
            String state,
            boolean shaken,
            String opsheet) {}

    record Enemy(String id, String estimate, String where, String age, boolean current) {}

    record Request(String lead, RequestOutcome outcome, boolean granted) {
        public String verdict() {
            return granted ? WORDS.say("request.granted") : WORDS.say("request.refused");
        }
    }

    record Plan(String lead, OpsheetStatus opsheet, String gist) {}

    record Story(String name, List<Item> items) {}

    public String title() {
        return isBriefing ? WORDS.say("title.briefing") : WORDS.say("title.report", turn());
    }

    public String addressee() {
        ReportHeading heading = report.heading();
        return isOverall()
                ? WORDS.say("addressee.overall", heading.sideName())
                : nameOf(seat) + ", " + heading.sideName();
    }

    public String dateline() {
        ReportHeading heading = report.heading();
        return WORDS.say(
                "dateline", heading.time(), turn(), heading.lastTurn(), Names.count(heading.lastTurn(), "turn"));
    }

    public StrengthUnit strength() {
        return report.heading().strength();
    }

    /** Before the first turn there is nothing to tell but who is who. */
    public String storyTitle() {
        return WORDS.say("heading.story", turn());
    }

    public List<String> briefing() {
        return Pattern.compile("\\R\\s*\\R")
                .splitAsStream(report.briefing().toString().strip())
                .filter(paragraph -> !paragraph.isEmpty())
                .toList();
    }

    public List<Item> headlines() {
        return joined(items(Topic.HEADLINE, this::isHis));
    }

    /** What his neighbours' commanders are told first. */
    public List<Item> elsewhere() {
        return joined(items(Topic.HEADLINE, formation -> !isHis(formation)));
    }

    public List<Item> decisions() {
        return items(Topic.DECISION, this::isHis);
    }

    public List<Fault> faults() {
        return ownFirst(report.findings(), Finding::seat)
                .filter(finding -> isHis(finding.seat()))
                .map(this::fault)
                .toList();
    }

    public String faultsTitle() {
        boolean hasError = faults().stream().anyMatch(fault -> fault.finding().isError());
        return hasError ? WORDS.say("heading.faults") : WORDS.say("heading.warnings");
    }

    private Fault fault(Finding finding) {
        String whose = finding.seat();
        int line = finding.line();
        return new Fault(
                WORDS.say("fault", finding.severity(), whose.equals(seat), nameOf(whose), line > 0, line), finding);
    }

    public List<Force> forces() {
        return formations()
                .map(this::force)
                .filter(force -> !force.units().isEmpty())
                .toList();
    }

    private Force force(String formation) {
        List<OwnUnit> units = report.units().stream()
                .filter(unit -> unit.formation().equals(formation))
                .toList();
        int steps = units.stream().mapToInt(OwnUnit::steps).sum();
        String strength = WORDS.say(
                "forces.strength",
                Names.count(units.size(), "unit"),
                steps,
                strength().count(report.fullSteps(formation)));
        return new Force(
                nameOf(formation),
                strength,
                isHis(formation),
                units.stream().map(this::unit).toList(),
                remarks(units));
    }

    private Unit unit(OwnUnit unit) {
        return new Unit(
                unit.id(),
                unit.name().isEmpty() || unit.name().equals(unit.id()) ? unit.typeInWords() : unit.name(),
                map.label(unit.hex()),
                map.placeAt(unit.hex()).map(Place::name).orElse(""),
                UnitPhrases.steps(unit),
                unit.steps() < unit.fullSteps(),
                UnitPhrases.state(unit),
                !unit.morale().isEmpty(),
                Objects.requireNonNullElse(unit.opsheet(), WORDS.say("forces.no-opsheet")));
    }

    /** Each reason once, after the units that it holds for. */
    private static List<Item> remarks(List<OwnUnit> units) {
        return units.stream()
                .filter(unit -> !unit.remark().isEmpty())
                .collect(
                        groupingBy(OwnUnit::remark, LinkedHashMap::new, Collectors.mapping(OwnUnit::id, joining(", "))))
                .entrySet()
                .stream()
                .map(reason -> new Item(reason.getValue(), reason.getKey().toString(), List.of()))
                .toList();
    }

    /** The freshest first. */
    public List<Enemy> enemies() {
        return report.contacts().stream()
                .sorted(comparing((Contact contact) -> !contact.current())
                        .thenComparingInt(contact -> -contact.lastSeenTurn()))
                .map(contact -> new Enemy(
                        contact.id(),
                        UnitPhrases.estimate(contact, strength()),
                        map.describe(contact.hex()),
                        UnitPhrases.age(contact, turn()),
                        contact.current()))
                .toList();
    }

    public List<Item> sightings() {
        return items(Topic.ENEMY, formation -> true);
    }

    public List<Request> requests() {
        return ownFirst(report.requests(), RequestOutcome::formation)
                .map(request -> new Request(
                        lead(request.formation()), request, request.status() == RequestOutcome.Status.GRANTED))
                .toList();
    }

    public List<Item> support() {
        return items(Topic.SUPPORT, formation -> true);
    }

    public List<Plan> plans() {
        return ownFirst(report.opsheets(), OpsheetStatus::formation)
                .map(opsheet -> new Plan(lead(opsheet.formation()), opsheet, gist(opsheet)))
                .toList();
    }

    private static String gist(OpsheetStatus opsheet) {
        String type = opsheet.type().toString();
        return opsheet.objective().isEmpty() ? type : WORDS.say("opsheet.gist", type, opsheet.objective());
    }

    public List<Item> planNews() {
        return items(Topic.PLANS, formation -> true);
    }

    public List<Story> stories() {
        return formations()
                .map(formation -> new Story(
                        nameOf(formation),
                        report.events().stream()
                                .filter(event -> event.topic() == Topic.STORY
                                        && event.formation().equals(formation))
                                .map(event -> new Item(event.subject().toString(), event.text(), event.workings()))
                                .toList()))
                .filter(story -> !story.items().isEmpty())
                .toList();
    }

    public String next() {
        if (report.result() != null) {
            return WORDS.say("next.over");
        }
        return isBriefing ? WORDS.say("next.plan") : WORDS.say("next.orders", turn() + 1);
    }

    private List<Item> items(Topic topic, Predicate<String> whose) {
        return ownFirst(report.events(), Observation::formation)
                .filter(event -> event.topic() == topic && whose.test(event.formation()))
                .map(event -> new Item(lead(event.formation()), event.text(), event.workings()))
                .toList();
    }

    /** Another formation's news is one paragraph, under its name. */
    private static List<Item> joined(List<Item> items) {
        List<Item> joined = new ArrayList<>();
        for (Item item : items) {
            int last = joined.size() - 1;
            if (last >= 0 && !item.lead().isEmpty() && joined.get(last).lead().equals(item.lead())) {
                joined.set(last, joined.get(last).and(item));
            } else {
                joined.add(item);
            }
        }
        return joined;
    }

    /** Every formation that the report speaks of, his own first. */
    private Stream<String> formations() {
        List<String> named = Stream.of(
                        report.heading().formations().stream().map(ReportHeading.Formation::id),
                        report.units().stream().map(OwnUnit::formation),
                        report.events().stream().map(Observation::formation))
                .flatMap(ids -> ids)
                .distinct()
                .toList();
        return ownFirst(named, id -> id);
    }

    private <T> Stream<T> ownFirst(List<T> things, Function<T, String> formation) {
        List<String> order = report.heading().formations().stream()
                .map(ReportHeading.Formation::id)
                .toList();
        return things.stream()
                .sorted(comparing(formation, comparingInt(this::rank).thenComparingInt(order::indexOf)));
    }

    private int rank(String formation) {
        return formation.equals(seat) ? 0 : formation.isEmpty() ? 1 : 2;
    }

    private boolean isHis(String formation) {
        return isOverall() || rank(formation) < 2;
    }

    private String lead(String formation) {
        return rank(formation) < 2 || report.heading().formations().size() == 1 ? "" : nameOf(formation);
    }

    private String nameOf(String formation) {
        return report.heading().formations().stream()
                .filter(named -> named.id().equals(formation))
                .map(ReportHeading.Formation::name)
                .findFirst()
                .orElse(report.heading().sideName());
    }

    private boolean isOverall() {
        return seat.equals(report.heading().side());
    }

    private int turn() {
        return report.heading().turn();
    }
}
