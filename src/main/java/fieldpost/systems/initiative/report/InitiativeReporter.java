package fieldpost.systems.initiative.report;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Place;
import fieldpost.engine.orders.Names;
import fieldpost.engine.rules.Finding;
import fieldpost.engine.view.GameResult;
import fieldpost.engine.view.LostUnit;
import fieldpost.engine.view.MapMark;
import fieldpost.engine.view.Observation;
import fieldpost.engine.view.OwnUnit;
import fieldpost.engine.view.Report;
import fieldpost.systems.common.rules.StandingOpsheet;
import fieldpost.systems.common.staff.OpsheetBook;
import fieldpost.systems.initiative.rules.Battalion;
import fieldpost.systems.initiative.rules.BrigadeConduct;
import fieldpost.systems.initiative.rules.InitiativeRulesInForce;
import fieldpost.systems.initiative.staff.BattalionStory;
import fieldpost.systems.initiative.staff.Division;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes a side's report from what its division knows. */
public record InitiativeReporter(Division division) {
    public Report situation() {
        return report(List.of(), Stream.concat(roll(), expected()).toList(), plans(), null);
    }

    public Report ofTurn(List<Finding> findings, List<Place> objectives, @Nullable GameResult result) {
        List<Observation> events = new ArrayList<>(new InitiativeHeadlines(division).of(objectives, result != null));
        events.addAll(division.diary().news());
        rallyZone().ifPresent(events::add);
        if (result == null) {
            expected().forEach(events::add);
            events.addAll(decisions());
        }
        roll().forEach(events::add);
        division.all().forEach(battalion -> story(battalion).ifPresent(events::add));
        return report(
                findings,
                events,
                Stream.concat(plans().stream(), division.diary().marks().stream())
                        .toList(),
                result);
    }

    private Report report(
            List<Finding> findings, List<Observation> events, List<MapMark> marks, @Nullable GameResult result) {
        return new Report(
                division.heading(),
                division.heading().turn() == 0 ? division.command().briefing() : "",
                units(),
                division.all().stream()
                        .filter(each -> each.stands() == 0 && each.arrives() == 0)
                        .map(each -> new LostUnit(
                                each.id(), each.brigade(), each.type().stands()))
                        .toList(),
                division.contacts(),
                division.opsheets().statuses(InitiativeReporter::gist),
                List.of(),
                findings,
                events,
                marks,
                result);
    }

    private static String gist(StandingOpsheet<BrigadeConduct> sheet) {
        BrigadeConduct conduct = sheet.terms();
        boolean stays = sheet.route().isEmpty() && sheet.objective().isEmpty();
        return (conduct.closes() ? "attack" : stays ? "hold" : "take position")
                + (conduct.rallies() ? " and rally" : "");
    }

    public List<OwnUnit> units() {
        OpsheetBook<BrigadeConduct> book = division.opsheets();
        return division.onMap().stream()
                .map(battalion -> new OwnUnit(
                        battalion.id(),
                        battalion.name(),
                        battalion.brigade(),
                        "",
                        battalion.type().key(),
                        battalion.type().symbol(),
                        battalion.hex(),
                        battalion.stands(),
                        battalion.type().stands(),
                        isUnderWay(battalion, book) ? "move" : "fire",
                        battalion.hidden(),
                        "",
                        book.of(battalion.id()).map(StandingOpsheet::name).orElse(null),
                        division.isBesideEnemy(battalion.hex()),
                        ""))
                .toList();
    }

    private static boolean isUnderWay(Battalion battalion, OpsheetBook<BrigadeConduct> book) {
        Area next = book.next(battalion.id());
        return !next.isEmpty() && !next.contains(battalion.hex());
    }

    /** The opsheets, the rally zone, and where reinforcements will enter. */
    public List<MapMark> plans() {
        List<MapMark> marks = new ArrayList<>(division.opsheets().marks(units()));
        if (division.table().hasRallyZone()) {
            int stands = inRallyZone().mapToInt(Battalion::missing).sum();
            marks.add(MapMark.over(
                    MapMark.Kind.RALLY_ZONE,
                    "",
                    "Rally zone" + (stands == 0 ? "" : ": " + stands),
                    Area.of(division.command().base())));
        }
        awaited()
                .collect(Collectors.toMap(Battalion::hex, first -> first, (first, later) -> first, LinkedHashMap::new))
                .values()
                .forEach(next -> marks.add(MapMark.over(
                        MapMark.Kind.ENTRY, next.brigade(), "Turn " + next.arrives(), Area.of(next.hex()))));
        return marks;
    }

    private Stream<Battalion> awaited() {
        return division.all().stream()
                .filter(each -> each.stands() > 0
                        && each.arrives() > 0
                        && each.arrives() <= division.heading().lastTurn())
                .sorted(Comparator.comparingInt(Battalion::arrives));
    }

    /** A line for each brigade that has reinforcements to come. */
    private Stream<Observation> expected() {
        return awaited()
                .collect(Collectors.groupingBy(
                        Battalion::brigade,
                        LinkedHashMap::new,
                        Collectors.mapping(
                                each -> named(each) + " at "
                                        + division.table().map().describe(each.hex()) + " in turn "
                                        + Math.max(
                                                each.arrives(),
                                                division.heading().turn() + 1),
                                Collectors.toList())))
                .entrySet()
                .stream()
                .map(due -> Observation.of(
                        Observation.Topic.SUPPORT,
                        due.getKey(),
                        "Expected: " + Names.list(due.getValue(), "and") + "."));
    }

    private static String named(Battalion battalion) {
        return battalion.name().equals(battalion.id())
                ? battalion.id()
                : battalion.name() + " (" + battalion.id() + ")";
    }

    /** What each battalion is made of, for the opening report. */
    private Stream<Observation> roll() {
        InitiativeRulesInForce table = division.table();
        return division.all().stream()
                .filter(each -> division.heading().turn() == 0 && each.stands() > 0)
                .map(each -> new Observation(
                        Observation.Topic.STORY,
                        each.brigade(),
                        each.name(),
                        each.type().makeUp() + "; it hits at "
                                + each.best(table).chance(table) + "%.",
                        List.of()));
    }

    private Stream<Battalion> inRallyZone() {
        return division.onMap().stream()
                .filter(each -> each.missing() > 0 && division.table().hasRallyZone());
    }

    private Optional<Observation> rallyZone() {
        List<String> waiting = inRallyZone()
                .map(each -> Names.count(each.missing(), "stand") + " of " + each.id())
                .toList();
        return waiting.isEmpty()
                ? Optional.empty()
                : Optional.of(Observation.of(
                        Observation.Topic.SUPPORT, "", "In the rally zone: " + Names.list(waiting, "and") + "."));
    }

    private List<Observation> decisions() {
        OpsheetBook<BrigadeConduct> book = division.opsheets();
        List<Observation> asked = new ArrayList<>();
        ask(
                asked,
                division.onMap().stream().filter(each -> book.of(each.id()).isEmpty()),
                "Without orders: %s. Write an opsheet, or they stay where they are.");
        ask(
                asked,
                inRallyZone().filter(each -> !division.conduct(each).rallies()),
                "Stands of %s wait in the rally zone. Add \"rally\" to the opsheet to call them back.");
        ask(
                asked,
                awaited()
                        .filter(each -> each.arrives() == division.heading().turn() + 1
                                && book.of(each.id()).isEmpty()),
                "Arriving next turn, without orders: %s. You can write their opsheet now.");
        return asked;
    }

    private static void ask(List<Observation> asked, Stream<Battalion> about, String question) {
        about.collect(Collectors.groupingBy(
                        Battalion::brigade, LinkedHashMap::new, Collectors.mapping(Battalion::id, Collectors.toList())))
                .forEach((brigade, ids) -> asked.add(Observation.of(
                        Observation.Topic.DECISION, brigade, question.replace("%s", Names.list(ids, "and")))));
    }

    private Optional<Observation> story(Battalion battalion) {
        BattalionStory doings = division.diary().of(battalion);
        return Optional.of(doings.story())
                .filter(text -> !text.isEmpty())
                .map(text -> new Observation(
                        Observation.Topic.STORY, battalion.brigade(), battalion.name(), text, doings.workings()));
    }
}
