package fieldpost.systems.initiative.report;

import fieldpost.fog.Mark;
import fieldpost.fog.Observation;
import fieldpost.fog.OpsheetBook;
import fieldpost.fog.OwnUnit;
import fieldpost.fog.Report;
import fieldpost.fog.Result;
import fieldpost.fog.StandingOpsheet;
import fieldpost.map.Area;
import fieldpost.orders.Names;
import fieldpost.rulebook.Finding;
import fieldpost.systems.initiative.rules.Battalion;
import fieldpost.systems.initiative.rules.Conduct;
import fieldpost.systems.initiative.rules.Measure;
import fieldpost.systems.initiative.rules.SimonRules;
import fieldpost.systems.initiative.rules.Tabletop;
import fieldpost.systems.initiative.rules.Tally;
import fieldpost.systems.initiative.staff.Diary;
import fieldpost.systems.initiative.staff.Division;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes a side's report from what its division knows. */
public record Bulletin(Division division) {
    public Report situation() {
        return report(List.of(), List.of(), plans(), null);
    }

    public Report ofTurn(List<Finding> findings, @Nullable Result result) {
        List<Observation> events = new ArrayList<>(division.diary().news());
        standing(result != null).forEach(text -> events.add(Observation.of(Observation.Topic.HEADLINE, "", text)));
        if (result == null) {
            events.addAll(decisions());
        }
        division.all().forEach(battalion -> story(battalion).ifPresent(events::add));
        return report(
                findings,
                events,
                Stream.concat(plans().stream(), division.diary().marks().stream())
                        .toList(),
                result);
    }

    private Report report(List<Finding> findings, List<Observation> events, List<Mark> marks, @Nullable Result result) {
        return new Report(
                division.heading(),
                division.heading().turn() == 0 ? division.command().briefing() : "",
                units(),
                division.contacts(),
                division.opsheets().statuses(Bulletin::gist),
                List.of(),
                findings,
                events,
                marks,
                result);
    }

    private static String gist(StandingOpsheet<Conduct> sheet) {
        Conduct conduct = sheet.terms();
        boolean stays = sheet.route().isEmpty() && sheet.objective().isEmpty();
        return (conduct.closes() ? "attack" : stays ? "hold" : "take position")
                + (conduct.rallies() ? " and rally" : "");
    }

    public List<OwnUnit> units() {
        OpsheetBook<Conduct> book = division.opsheets();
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

    private static boolean isUnderWay(Battalion battalion, OpsheetBook<Conduct> book) {
        Area next = book.next(battalion.id());
        return !next.isEmpty() && !next.contains(battalion.hex());
    }

    /** The opsheets, the rally zone, and where reinforcements will enter. */
    public List<Mark> plans() {
        List<Mark> marks = new ArrayList<>(division.opsheets().marks(units()));
        if (division.table().isOn(SimonRules.RALLY)) {
            int stands = inRallyZone().mapToInt(Battalion::missing).sum();
            marks.add(Mark.over(
                    Mark.Kind.RALLY_ZONE,
                    "",
                    "Rally zone" + (stands == 0 ? "" : ": " + stands),
                    Area.of(division.command().base())));
        }
        awaited()
                .collect(Collectors.toMap(Battalion::hex, first -> first, (first, later) -> first, LinkedHashMap::new))
                .values()
                .forEach(next -> marks.add(
                        Mark.over(Mark.Kind.ENTRY, next.brigade(), "Turn " + next.arrives(), Area.of(next.hex()))));
        return marks;
    }

    private Stream<Battalion> awaited() {
        return division.all().stream()
                .filter(each -> each.stands() > 0
                        && each.arrives() > 0
                        && each.arrives() <= division.heading().lastTurn())
                .sorted(Comparator.comparingInt(Battalion::arrives));
    }

    private Stream<Battalion> inRallyZone() {
        return division.onMap().stream()
                .filter(each -> each.missing() > 0 && division.table().isOn(SimonRules.RALLY));
    }

    private List<String> standing(boolean isOver) {
        List<String> lines = new ArrayList<>();
        if (!isOver) {
            lines.add(division.hasInitiative() ? "We have the initiative." : "The enemy has the initiative.");
        }
        List<String> waiting = inRallyZone()
                .map(each -> Tally.count(each.missing(), "stand") + " of " + each.id())
                .toList();
        if (!waiting.isEmpty()) {
            lines.add("In the rally zone: " + Names.list(waiting, "and") + ".");
        }
        Tabletop table = division.table();
        Tally tally = division.tally();
        if (table.isOn(SimonRules.POINTS) && !isOver && !tally.equals(Tally.NONE)) {
            lines.add("Victory points so far: " + tally.unansweredHits() * table.figure(Measure.UNANSWERED_HIT)
                    + " for unanswered hits and "
                    + tally.combatsWon() * table.figure(Measure.COMBAT_WON) + " for close combats."
                    + (tally.failedRallies() == 0
                            ? ""
                            : " Our failed rallies have given the enemy "
                                    + tally.failedRallies() * table.figure(Measure.FAILED_RALLY) + "."));
        }
        return lines;
    }

    private List<Observation> decisions() {
        OpsheetBook<Conduct> book = division.opsheets();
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
        List<Diary.Line> lines = division.diary().linesOf(battalion);
        StringJoiner text = new StringJoiner(" ");
        int cycle = 0;
        for (Diary.Line line : lines) {
            text.add((line.cycle() == cycle ? "" : "Cycle " + line.cycle() + ": ") + line.text());
            cycle = line.cycle();
        }
        return lines.isEmpty()
                ? Optional.empty()
                : Optional.of(new Observation(
                        Observation.Topic.STORY,
                        battalion.brigade(),
                        battalion.name(),
                        text.toString(),
                        lines.stream().flatMap(line -> line.workings().stream()).toList()));
    }
}
