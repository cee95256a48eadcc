package fieldpost.simulation;

import static java.util.stream.Collectors.groupingBy;

import fieldpost.engine.GameSetup;
import fieldpost.engine.Resolution;
import fieldpost.engine.Truth;
import fieldpost.engine.map.Hex;
import fieldpost.engine.map.HexMap;
import fieldpost.engine.map.Place;
import fieldpost.engine.map.Terrain;
import fieldpost.engine.view.Contact;
import fieldpost.engine.view.LostUnit;
import fieldpost.engine.view.MapMark;
import fieldpost.engine.view.Observation;
import fieldpost.engine.view.Observation.Topic;
import fieldpost.engine.view.OwnUnit;
import fieldpost.engine.view.Report;
import fieldpost.engine.wording.Language;
import fieldpost.engine.wording.Words;
import fieldpost.render.report.ReportPostscript;
import fieldpost.render.report.SeatReport;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Holds what a game's reports say against the truth, turn by turn, and in each language. */
public final class ReportAudit {
    private static final int AROUND = 3;
    private static final Pattern HEXES_AND_NUMBERS = Pattern.compile("(?<![\\w-])(?:\\d{4}|\\d+/\\d+|C\\d+)\\b");
    private static final Pattern RETURN = Pattern.compile("(?m)^== (.+?)\\h?: (\\d+)\\D+(\\d+) \\S+ ==$");
    private static final Pattern CLOSE_COMBAT = Pattern.compile("assault|combat|melee|overrun");

    private final HexMap map;
    private final boolean isPlatoon;
    private final List<String> faults = new ArrayList<>();
    private final Map<String, Integer> statements = new HashMap<>();

    /** By side and id, each unit as it last stood on the map. */
    private final Map<List<String>, OwnUnit> lastStood = new HashMap<>();

    /** By side, wherever its units have been. */
    private final Map<String, Set<Hex>> trodden = new HashMap<>();

    private final Map<String, Report> previous = new HashMap<>();
    private Truth truth;
    private Report report;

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
        truth = played.truth();
        for (Truth.Force force : truth.forces()) {
            Set<Hex> hexes = trodden.computeIfAbsent(force.side(), side -> new HashSet<>());
            groundOf(force).forEach(hexes::add);
            truth.events().stream()
                    .filter(event -> event.side().equals(force.side()))
                    .forEach(event -> hexes.addAll(event.path()));
        }
        for (int side = 0; side < 2; side++) {
            Truth.Force own = truth.forces().get(side);
            report = played.reportFor(own.side());
            check("position", report.units().equals(own.units()), "the units of " + own.side());
            truth.events().stream()
                    .filter(event -> event.type().equals("exit") && event.side().equals(own.side()))
                    .forEach(event ->
                            lastStood.remove(List.of(own.side(), event.actors().get(0))));
            readText(own);
            readContacts(truth.forces().get(1 - side));
            readLosses(own);
            for (Observation event : report.events()) {
                Stream.concat(parts(event.subject()), parts(event.words())).forEach(part -> read(part, event, own));
            }
            own.units().forEach(unit -> lastStood.put(List.of(own.side(), unit.id()), unit));
            previous.put(own.side(), report);
        }
    }

    /** Some words, and all that they are made of. */
    public static Stream<Words> parts(Object words) {
        if (words instanceof List<?> items) {
            return items.stream().flatMap(ReportAudit::parts);
        }
        return words instanceof Words whole
                ? Stream.concat(
                        Stream.of(whole), whole.arguments().values().stream().flatMap(ReportAudit::parts))
                : Stream.empty();
    }

    private void check(String sort, boolean isTrue, Object statement) {
        statements.merge(sort, 1, Integer::sum);
        if (!isTrue) {
            faults.add("turn " + truth.turn() + ", false " + sort + ": " + statement);
        }
    }

    private Stream<OwnUnit> earlier(String side) {
        return lastStood.entrySet().stream()
                .filter(each -> each.getKey().get(0).equals(side))
                .map(Map.Entry::getValue);
    }

    /** What is true of the English is true of a translation if that names the same hexes, contacts and strengths. */
    private void readText(Truth.Force own) {
        List<String> english = null;
        for (Language language : Language.values()) {
            SeatReport told = SeatReport.report(report, map, own.side(), language);
            String text = told.text(ReportPostscript.NONE);
            List<String> named = HEXES_AND_NUMBERS
                    .matcher(text)
                    .results()
                    .map(MatchResult::group)
                    .sorted()
                    .toList();
            english = english == null ? named : english;
            check("translation", named.equals(english), text);
            check("opening", told.inBrief().size() <= 5, told.inBrief());
            RETURN.matcher(text).results().forEach(line -> readReturn(line, own));
        }
    }

    /** A unit may also be lost in the turn of its arrival, so the whole is at least all that was ever seen. */
    private void readReturn(MatchResult line, Truth.Force own) {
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
                .filter(lost ->
                        lost.formation().equals(formation) && !lastStood.containsKey(List.of(own.side(), lost.id())))
                .mapToInt(LostUnit::fullSteps)
                .sum();
        int full = Stream.concat(present.stream(), gone)
                        .mapToInt(OwnUnit::fullSteps)
                        .sum()
                + neverStood;
        check(
                "return",
                Integer.parseInt(line.group(2)) == steps(present) && Integer.parseInt(line.group(3)) == full,
                line.group());
    }

    private static int steps(List<OwnUnit> units) {
        return units.stream().mapToInt(OwnUnit::steps).sum();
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
    private void readContacts(Truth.Force enemy) {
        int spread = isPlatoon ? 0 : TwinWorlds.SPREAD;
        for (Contact contact : report.contacts()) {
            check(
                    "contact",
                    contact.current()
                            ? groundOf(enemy).anyMatch(contact.hex()::equals)
                            : trodden.get(enemy.side()).stream()
                                    .anyMatch(hex -> hex.distanceTo(contact.hex()) <= spread),
                    contact);
            check(
                    "sighting",
                    !contact.current()
                            || report.events().stream()
                                    .anyMatch(event -> event.topic() == Topic.ENEMY
                                            && event.hex() != null
                                            && event.hex().distanceTo(contact.hex()) <= AROUND),
                    contact);
        }
        Report before = previous.get(report.heading().side());
        report.marks().stream()
                .filter(mark -> mark.kind() == MapMark.Kind.ENEMY_MOVE && before != null)
                .forEach(move -> check(
                        "enemy move",
                        sees(before, move.path().get(0), 0)
                                && sees(report, move.path().get(1), 0),
                        move));
    }

    private static boolean sees(Report told, Hex hex, int within) {
        return told.contacts().stream()
                .anyMatch(contact -> contact.current() && contact.hex().distanceTo(hex) <= within);
    }

    /** In a turn without arrivals, exits or rulings, the story and the map each account for every step that is gone. */
    private void readLosses(Truth.Force own) {
        Report before = previous.get(own.side());
        if (!isPlatoon
                || before == null
                || truth.events().stream().anyMatch(event -> event.type().matches("exit|ruling|arrival|reinforce.*"))) {
            return;
        }
        int told = report.events().stream()
                .flatMap(event -> parts(event.words()))
                .filter(part -> part.key().equals("Losses"))
                .mapToInt(loss -> number(loss, "steps") + number(loss, "vehicles"))
                .sum();
        int drawn = report.marks().stream()
                .filter(mark -> mark.kind() == MapMark.Kind.LOSS)
                .mapToInt(mark -> Integer.parseInt(mark.label().toString().substring(1)))
                .sum();
        check(
                "loss",
                told == steps(before.units()) - steps(own.units()) && drawn >= told,
                told + " steps of " + own.side() + ", " + drawn + " on the map");
    }

    private void read(Words part, Observation event, Truth.Force own) {
        if (part.isVerbatim()) {
            return;
        }
        switch (part.key()) {
            case "InPlace" -> check("place", place(part).area().contains(hex(part)), part);
            case "NearPlace" -> check("place", liesThatWay(part), part);
            case "Position" -> check("move", standsThere(part, event.formation(), own), event.subject() + ": " + part);
            case "Losses" -> check("cause", !((List<?>) part.arguments().get("causes")).isEmpty(), part);
            case "EnemyGroup" -> check("sighting", sees(report, event.hex(), AROUND), part);
            case "Holding" -> check("ground", isHeldSo(part, own), part);
            case "Threat" ->
                check(
                        "threat",
                        own.units().stream()
                                .anyMatch(unit -> report.contacts().stream()
                                        .anyMatch(contact -> contact.current()
                                                && contact.hex().distanceTo(unit.hex()) == number(part, "hexes"))),
                        part);
            case "Met" ->
                check(
                        "engagement",
                        !text(part, "part").matches("ATTACKED|DEFENDED")
                                || truth.events().stream()
                                        .anyMatch(deed -> CLOSE_COMBAT
                                                .matcher(deed.type())
                                                .find()),
                        part);
            default -> {}
        }
    }

    private boolean liesThatWay(Words spot) {
        Hex hex = hex(spot);
        Hex from = place(spot).area().nearestTo(hex);
        String bearing = text(spot, "bearing");
        double east = map.grid().x(hex) - map.grid().x(from);
        double south = map.grid().y(hex) - map.grid().y(from);
        return !from.equals(hex)
                && text(spot, "feature").equals("WOOD") == map.terrain(hex).is(Terrain.Trait.WOODED)
                && (!bearing.contains("north") || south < 0)
                && (!bearing.contains("south") || south > 0)
                && (!bearing.contains("east") || east > 0)
                && (!bearing.contains("west") || east < 0);
    }

    /** Some company of the formation has that strength, and a unit near that hex; one that is said to have moved, did. */
    private boolean standsThere(Words position, String formation, Truth.Force own) {
        Hex hex = hex((Words) position.arguments().get("where"));
        return own.units().stream()
                .filter(unit -> unit.formation().equals(formation))
                .collect(groupingBy(unit -> isPlatoon ? unit.company() : unit.id()))
                .values()
                .stream()
                .anyMatch(company -> steps(company) == number(position, "left")
                        && company.stream().anyMatch(unit -> unit.hex().distanceTo(hex) <= AROUND)
                        && (text(position, "gait").equals("STAYED")
                                || company.stream().anyMatch(unit -> hasMoved(unit, own.side()))));
    }

    private boolean hasMoved(OwnUnit unit, String side) {
        OwnUnit was = lastStood.get(List.of(side, unit.id()));
        return was == null
                || !was.hex().equals(unit.hex())
                || truth.events().stream()
                        .anyMatch(deed -> deed.side().equals(side)
                                && deed.actors().contains(unit.id())
                                && deed.path().size() > 1);
    }

    private boolean isHeldSo(Words holding, Truth.Force own) {
        String holder = text(holding, "holder");
        return parts(holding)
                .filter(part -> part.key().equals("Worth"))
                .map(this::place)
                .allMatch(place -> (!holder.matches(".*WE|BOTH|MOSTLY.*")
                                || groundOf(own).anyMatch(place.area()::contains))
                        && holder.matches("BOTH|.*ENEMY|MOSTLY.*")
                                == report.contacts().stream().map(Contact::hex).anyMatch(place.area()::contains));
    }

    private static String text(Words words, String name) {
        return words.arguments().get(name).toString();
    }

    private static int number(Words words, String name) {
        return (Integer) words.arguments().get(name);
    }

    private Place place(Words words) {
        return map.places().stream()
                .filter(place -> place.name().equals(text(words, "place")))
                .findFirst()
                .orElseThrow();
    }

    private Hex hex(Words spot) {
        return map.grid().find(text(spot, "hex")).orElseThrow();
    }
}
