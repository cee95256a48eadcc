package fieldpost.systems.skirmish.umpire;

import static java.util.Comparator.comparingInt;

import fieldpost.engine.CounterFace;
import fieldpost.engine.Entry;
import fieldpost.engine.Key;
import fieldpost.engine.Scenario;
import fieldpost.engine.ScenarioKeys;
import fieldpost.map.Grid;
import fieldpost.map.Hex;
import fieldpost.orders.Names;
import fieldpost.systems.skirmish.rules.Camp;
import fieldpost.systems.skirmish.rules.Drill;
import fieldpost.systems.skirmish.rules.Figure;
import fieldpost.systems.skirmish.rules.Ground;
import fieldpost.systems.skirmish.rules.Man;
import fieldpost.systems.skirmish.rules.Nerve;
import fieldpost.systems.skirmish.rules.Quality;
import fieldpost.systems.skirmish.rules.Section;
import fieldpost.systems.skirmish.rules.Troops;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The two sides as a scenario sets them down. */
public record OrderOfBattle(List<Camp> camps, List<List<Section>> sections) {
    private static final int MOST_MEN = 100;
    private static final int USUAL_CREW = 3;

    private static final List<Key> UNIT = List.of(
            Key.of("id", "Id", Key.Kind.ID).needed().hinted("What orders call the section"),
            Key.of("type", "Type", Key.Kind.UNIT_TYPE).needed(),
            Key.of("hex", "Hex", Key.Kind.HEX).needed().hinted("Its commander’s; the men form up around him"),
            Key.of("name", "Name", Key.Kind.TEXT),
            Key.of("men", "Men", Key.Kind.NUMBER).hinted("With the commander; 12 if left out, or 3 for a machine gun"),
            Key.choice("quality", "Quality", Quality.class).hinted("Trained, if left out"),
            Key.choice("order", "Order", Drill.class).hinted("Skirmish, if left out"),
            Key.of("hidden", "Hidden", Key.Kind.FLAG).hinted("Only men in cover gain by it"),
            Key.of("arrives", "Arrives", Key.Kind.NUMBER).hinted("The turn in which a reinforcement enters"));

    public static final ScenarioKeys KEYS = new ScenarioKeys(
            List.of(
                    Key.of("unit-types", "Unit types", Key.Kind.NAMED).eachWith(Troops.KEYS),
                    Key.of("tables", "Tables", Key.Kind.FREE).eachWith(Figure.keys())),
            List.of(
                    Key.of("base", "Base", Key.Kind.HEX).hinted("The hex toward which it falls back"),
                    Key.of("budget", "Budget", Key.Kind.NUMBER).hinted("The most points that its force may cost"),
                    Key.of("heroes", "Heroes left", Key.Kind.NUMBER).hinted("With any, it may replace one officer"),
                    Key.of("morale-modifier", "Morale modifier", Key.Kind.NUMBER)
                            .hinted("Added to each of its morale rolls")),
            List.of(),
            UNIT,
            List.of());

    public static CounterFace counterFace(Entry unit, Entry file) {
        Troops troops = troopsOf(unit, file);
        return new CounterFace(
                troops.arm().symbol(),
                menOf(unit, troops),
                Names.of(unit.choice("order", Drill.SKIRMISH)),
                unit.number("arrives", 0, 999, 0));
    }

    private static int menOf(Entry unit, Troops troops) {
        return unit.number("men", 1, Section.MOST_MEN, usualMen(troops));
    }

    static int usualMen(Troops troops) {
        return troops.servesGun() ? USUAL_CREW : Section.MOST_MEN;
    }

    private static Troops troopsOf(Entry unit, Entry file) {
        return Troops.read(ScenarioKeys.typeOf(unit, file), file.get("tables"));
    }

    static OrderOfBattle read(Scenario scenario, Ground ground) {
        scenario.source()
                .members("unit-types")
                .forEach(type -> Troops.read(type, scenario.source().get("tables")));
        List<Camp> camps = new ArrayList<>();
        List<List<Section>> sections = new ArrayList<>();
        for (Scenario.Side side : scenario.sides()) {
            List<Hex> taken = sections.stream()
                    .flatMap(List::stream)
                    .filter(Section::isOnField)
                    .map(Section::hex)
                    .toList();
            List<Section> own = sectionsOf(side, scenario.source(), ground, taken);
            camps.add(camp(side, own, scenario, ground));
            sections.add(own);
        }
        for (int side = 0; side < 2; side++) {
            Hex front = ground.map().grid().opposite(camps.get(side).base());
            List<Hex> held = sections.get(1 - side).stream()
                    .filter(Section::isOnField)
                    .flatMap(section -> section.hexes().stream())
                    .toList();
            sections.set(
                    side,
                    sections.get(side).stream()
                            .map(section -> ground.drawnUp(section, section.hex(), front, held::contains))
                            .toList());
        }
        return new OrderOfBattle(List.copyOf(camps), List.copyOf(sections));
    }

    private static List<Section> sectionsOf(Scenario.Side side, Entry file, Ground ground, List<Hex> taken) {
        Map<String, Section> sections = new LinkedHashMap<>();
        for (Scenario.Formation formation : side.formations()) {
            for (Entry unit : formation.source().items("units")) {
                Section section = section(unit.allowing(Key.names(UNIT)), formation.id(), file, ground);
                if (sections.put(Names.key(section.id()), section) != null) {
                    throw unit.fault("the id \"" + section.id() + "\" is used twice in " + side.id() + ".");
                }
                if (section.isOnField() && taken.contains(section.hex())) {
                    throw unit.fault("both sides would start in " + ground.map().label(section.hex()) + "; move one.");
                }
            }
        }
        if (sections.isEmpty()) {
            throw side.source().fault("the side " + side.id() + " needs at least one section.");
        }
        return List.copyOf(sections.values());
    }

    private static Section section(Entry unit, String formation, Entry file, Ground ground) {
        String id = unit.get("id").id();
        Troops troops = troopsOf(unit, file);
        Hex hex = unit.get("hex").hex(ground.map().grid());
        if (!ground.canStand(troops, hex)) {
            throw unit.get("hex")
                    .fault(id + " cannot stand in " + ground.map().label(hex) + ", which is "
                            + Names.of(ground.map().terrain(hex)) + " with no road.");
        }
        Drill drill = unit.choice("order", Drill.SKIRMISH);
        return new Section(
                new Section.Badge(
                        id, unit.label("name", id), formation, troops, unit.choice("quality", Quality.TRAINED)),
                Man.fit(menOf(unit, troops), hex),
                ground.rules().canFormLine(troops) ? drill : Drill.SKIRMISH,
                Nerve.STEADY,
                unit.flag("hidden"),
                unit.number("arrives", 0, 999, 0),
                "");
    }

    private static Camp camp(Scenario.Side side, List<Section> sections, Scenario scenario, Ground ground) {
        Entry source = side.source();
        int men = sections.stream().mapToInt(section -> section.men().size()).sum();
        if (men > MOST_MEN) {
            throw source.fault("a side may have " + MOST_MEN + " men, and " + side.id() + " has " + men + ".");
        }
        int cost = sections.stream().mapToInt(ground.tables()::price).sum();
        int budget = source.number("budget", 1, 1_000_000, cost);
        if (cost > budget) {
            throw source.get("budget")
                    .fault("the force of " + side.id() + " costs " + cost + " points, " + (cost - budget)
                            + " over its budget of " + budget + ": "
                            + Names.list(
                                    sections.stream()
                                            .map(section -> section.id() + " "
                                                    + ground.tables().price(section))
                                            .toList(),
                                    "and")
                            + ".");
        }
        Grid grid = ground.map().grid();
        Hex base = source.find("base")
                .map(hex -> hex.hex(grid))
                .orElseGet(() -> grid.whole().stream()
                        .filter(grid::isEdge)
                        .min(comparingInt(sections.get(0).hex()::distanceTo))
                        .orElseThrow());
        return new Camp(
                side.id(),
                side.briefing(),
                scenario.heading(side.id(), 0).terms(),
                base,
                source.number("heroes", 0, 20, 0),
                source.number("morale-modifier", -5, 5, 0));
    }
}
