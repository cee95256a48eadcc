package fieldpost.simulation;

import fieldpost.engine.Event;
import fieldpost.engine.GameSetup;
import fieldpost.engine.Resolution;
import fieldpost.engine.Truth;
import fieldpost.engine.map.Hex;
import fieldpost.engine.map.HexMap;
import fieldpost.engine.map.SpreadsheetHexes;
import fieldpost.engine.view.Contact;
import fieldpost.engine.view.MapMark;
import fieldpost.engine.view.Observation;
import fieldpost.engine.view.OwnUnit;
import fieldpost.engine.view.Report;
import fieldpost.render.report.ReportPostscript;
import fieldpost.render.report.SeatReport;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads a game's reports as a commander would, turn by turn, and holds what they say against the truth. */
public final class ReportAudit {

    private static final int AROUND = 2;
    private static final Pattern RETURN = Pattern.compile("(?m)^(.+): (\\d+) units?, (\\d+) of (\\d+) \\w+$");
    private static final Pattern MOVE = Pattern.compile(
            "(?i)\\b(?:moved|advanced|fell back|charged) (?:from (around )?\\D*(\\d{4}).*? )?to (around )?\\D*(\\d{4})");
    private static final Pattern STEPS_LOST = Pattern.compile("\\b[Ll]ost (\\d+) steps?\\b");
    private static final Pattern SIGHTING =
            Pattern.compile("Newly seen|Probably seen before|The enemy has (been sighted|appeared)");
    private static final Pattern GROUND = Pattern.compile("(around )?\\b(\\d{4})\\b");
    private static final Pattern SOME = Pattern.compile("(\\d+) of the \\d+ .*");

    private final HexMap map;
    private final boolean isPlatoon;
    private final List<String> faults = new ArrayList<>();
    private final Map<String, Integer> statements = new HashMap<>();

    /** By side and id, each unit as it last stood on the map. */
    private final Map<List<String>, OwnUnit> lastStood = new HashMap<>();

    /** By side, wherever its units have been. */
    private final Map<String, Set<Hex>> trodden = new HashMap<>();

    private int turn;

    public ReportAudit(GameSetup<?> setup) {
        map = setup.scenario().map();
        isPlatoon = setup.system().key().equals("platoon");
    }

    public List<String> faults() {
        return faults;
    }

    /** How many statements of each sort were checked. */
    public Map<String, Integer> statements() {
        return statements;
    }

    public void read(Resolution<?> played) {
        Truth truth = played.truth();
        turn = truth.turn();
        for (Truth.Force force : truth.forces()) {
            Set<Hex> hexes = trodden.computeIfAbsent(force.side(), side -> new HashSet<>());
            groundOf(force).forEach(hexes::add);
            truth.events().stream()
                    .filter(event -> event.side().equals(force.side()))
                    .forEach(event -> hexes.addAll(event.path()));
        }
        for (int side = 0; side < 2; side++) {
            Truth.Force own = truth.forces().get(side);
            Report report = played.reportFor(own.side());
            check("position", report.units().equals(own.units()), "the units of " + own.side());
            truth.events().stream()
                    .filter(event -> event.type().equals("exit") && event.side().equals(own.side()))
                    .forEach(event ->
                            lastStood.remove(List.of(own.side(), event.actors().get(0))));
            readReturns(report, own);
            readContacts(report, truth.forces().get(1 - side));
            report.events().forEach(event -> read(event, report, truth));
            own.units().forEach(unit -> lastStood.put(List.of(own.side(), unit.id()), unit));
        }
    }

    private void check(String sort, boolean isTrue, String statement) {
        statements.merge(sort, 1, Integer::sum);
        if (!isTrue) {
            faults.add("turn " + turn + ", false " + sort + ": " + statement);
        }
    }

    private Stream<OwnUnit> earlier(String side) {
        return lastStood.entrySet().stream()
                .filter(each -> each.getKey().get(0).equals(side))
                .map(Map.Entry::getValue);
    }

    /** A unit may also be lost in the turn of its arrival, so the whole is at least all that was ever seen. */
    private void readReturns(Report report, Truth.Force own) {
        Matcher line = RETURN.matcher(SeatReport.report(report, map, own.side()).text(ReportPostscript.NONE));
        while (line.find()) {
            String formation = report.heading().formations().stream()
                    .filter(each -> each.name().equals(line.group(1)))
                    .findFirst()
                    .orElseThrow()
                    .id();
            List<OwnUnit> present = own.units().stream()
                    .filter(unit -> unit.formation().equals(formation))
                    .toList();
            Stream<OwnUnit> gone = earlier(own.side())
                    .filter(was -> was.formation().equals(formation)
                            && own.units().stream().noneMatch(unit -> unit.id().equals(was.id())));
            int neverStood = report.lost().stream()
                    .filter(lost -> lost.formation().equals(formation)
                            && !lastStood.containsKey(List.of(own.side(), lost.id())))
                    .mapToInt(lost -> lost.fullSteps())
                    .sum();
            check(
                    "return",
                    number(line.group(2)) == present.size()
                            && number(line.group(3))
                                    == present.stream().mapToInt(OwnUnit::steps).sum()
                            && number(line.group(4))
                                    == Stream.concat(present.stream(), gone)
                                                    .mapToInt(OwnUnit::fullSteps)
                                                    .sum()
                                            + neverStood,
                    line.group());
        }
    }

    /** A section's men stand on the ground that its mark covers. */
    private Stream<Hex> groundOf(Truth.Force force) {
        return Stream.concat(
                force.units().stream().map(OwnUnit::hex),
                force.marks().stream()
                        .filter(mark -> !isPlatoon && mark.kind() == MapMark.Kind.ASSEMBLY)
                        .flatMap(mark -> mark.area().stream()));
    }

    /** The truth records the way of a section's commander, and its men may have been lost from sight beside that. */
    private void readContacts(Report report, Truth.Force enemy) {
        int spread = isPlatoon ? 0 : TwinWorlds.SPREAD;
        for (Contact contact : report.contacts()) {
            check(
                    "contact",
                    contact.current()
                            ? groundOf(enemy).anyMatch(contact.hex()::equals)
                            : trodden.get(enemy.side()).stream()
                                    .anyMatch(hex -> hex.distanceTo(contact.hex()) <= spread),
                    contact.toString());
        }
    }

    private void read(Observation event, Report report, Truth truth) {
        if (SIGHTING.matcher(event.text()).lookingAt()) {
            readSighting(event.text(), report.contacts());
        } else if (event.topic() == Observation.Topic.STORY && isPlatoon) {
            readStory(event, report);
        } else if (event.topic() == Observation.Topic.STORY) {
            MOVE.matcher(event.text())
                    .results()
                    .forEach(move -> check(
                            "move",
                            truth.events().stream()
                                    .filter(deed -> deed.side()
                                                    .equals(report.heading().side())
                                            && deed.actors()
                                                    .contains(
                                                            idOf(event.subject().toString(), report)))
                                    .map(Event::hex)
                                    .anyMatch(hex(move.group(4))::equals),
                            event.subject() + ": " + move.group()));
        }
    }

    private String idOf(String name, Report report) {
        return Stream.concat(report.units().stream(), earlier(report.heading().side()))
                .filter(unit -> unit.name().equals(name))
                .map(OwnUnit::id)
                .findFirst()
                .orElse(name);
    }

    /** Each hex that is named has an enemy, and the first sighting names the whereabouts of them all. */
    private void readSighting(String text, List<Contact> contacts) {
        List<Hex> named = GROUND.matcher(text)
                .results()
                .map(ground -> hex(ground.group(2)))
                .toList();
        boolean isFirst = text.startsWith("The enemy has been sighted");
        check(
                "sighting",
                named.stream()
                                .allMatch(hex ->
                                        contacts.stream().map(Contact::hex).anyMatch(hex::equals))
                        && contacts.stream()
                                .filter(contact -> isFirst)
                                .allMatch(contact ->
                                        named.stream().anyMatch(hex -> hex.distanceTo(contact.hex()) <= AROUND)),
                text);
    }

    private void readStory(Observation story, Report report) {
        String side = report.heading().side();
        for (String sentence : story.text().split("(?<=\\.) (?=\\S)", -1)) {
            List<OwnUnit> formation = report.units().stream()
                    .filter(unit -> unit.formation().equals(story.formation()))
                    .toList();
            Matcher move = MOVE.matcher(sentence);
            if (move.find()) {
                Hex to = hex(move.group(4));
                checkOf(sentence, move.start(), report, formation, "move", unit -> {
                    OwnUnit was = lastStood.get(List.of(side, unit.id()));
                    return unit.hex().distanceTo(to) <= slack(move.group(3))
                            && (move.group(2) == null
                                    || was == null
                                    || was.hex().distanceTo(hex(move.group(2))) <= slack(move.group(1)));
                });
            }
            Matcher loss = STEPS_LOST.matcher(sentence);
            if (loss.find()) {
                checkOf(sentence, loss.start(), report, formation, "loss", unit -> {
                    OwnUnit was = lastStood.get(List.of(side, unit.id()));
                    return was == null || was.steps() - unit.steps() == number(loss.group(1));
                });
            }
        }
    }

    /** A sentence is about the units that it begins with, about so many of a company, or about a whole one. */
    private void checkOf(
            String sentence, int verb, Report report, List<OwnUnit> formation, String sort, Predicate<OwnUnit> holds) {
        String subject = sentence.substring(0, verb)
                .replaceFirst(
                        "(?i)\\b(arrived|mounted|moved|advanced|fell|fired|exchanged|came|won|ran|threw|gave|assaulted|lost)\\b.*",
                        "");
        List<String> names = List.of(subject.strip().split(", | and "));
        List<OwnUnit> named = report.units().stream()
                .filter(unit -> names.contains(unit.name()))
                .toList();
        Matcher some = SOME.matcher(sentence);
        if (!named.isEmpty()) {
            check(sort, named.stream().allMatch(holds), sentence);
        } else if (some.matches()) {
            check(sort, report.units().stream().filter(holds).count() >= number(some.group(1)), sentence);
        } else {
            check(
                    sort,
                    formation.stream()
                            .anyMatch(unit -> holds.test(unit)
                                    && formation.stream()
                                            .filter(other -> !unit.company().isEmpty()
                                                    && other.company().equals(unit.company()))
                                            .allMatch(holds)),
                    sentence);
        }
    }

    private static int slack(String around) {
        return around == null ? 0 : AROUND;
    }

    private static int number(String digits) {
        return Integer.parseInt(digits);
    }

    private Hex hex(String label) {
        return SpreadsheetHexes.read(map.grid(), label).orElseThrow();
    }
}
