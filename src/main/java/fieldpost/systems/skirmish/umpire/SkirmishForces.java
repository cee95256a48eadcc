package fieldpost.systems.skirmish.umpire;

import static java.util.Comparator.comparingInt;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Grid;
import fieldpost.engine.map.Hex;
import fieldpost.engine.orders.Names;
import fieldpost.engine.scenario.CounterFace;
import fieldpost.engine.scenario.Scenario;
import fieldpost.engine.scenario.ScenarioEntry;
import fieldpost.engine.scenario.ScenarioFaults;
import fieldpost.engine.scenario.ScenarioKey;
import fieldpost.engine.scenario.ScenarioKeys;
import fieldpost.systems.common.rules.CommonKeys;
import fieldpost.systems.common.rules.KeyBook;
import fieldpost.systems.common.rules.SetUpAreas;
import fieldpost.systems.common.rules.Spacing;
import fieldpost.systems.skirmish.rules.Drill;
import fieldpost.systems.skirmish.rules.Man;
import fieldpost.systems.skirmish.rules.Quality;
import fieldpost.systems.skirmish.rules.Section;
import fieldpost.systems.skirmish.rules.SectionMorale;
import fieldpost.systems.skirmish.rules.SectionType;
import fieldpost.systems.skirmish.rules.SkirmishGround;
import fieldpost.systems.skirmish.rules.SkirmishNumber;
import fieldpost.systems.skirmish.rules.SkirmishSide;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The two sides as a scenario sets them down. */
public record SkirmishForces(List<SkirmishSide> setups, List<List<Section>> sections) {
    private static final KeyBook BOOK = new KeyBook("skirmish");
    private static final int MOST_MEN = 100;
    private static final int USUAL_CREW = 3;

    private static final List<ScenarioKey> UNIT = List.of(
            BOOK.hinted(CommonKeys.ID),
            CommonKeys.TYPE,
            CommonKeys.HEX.needed().hinted("Its commander’s; the men form up around him"),
            CommonKeys.NAME,
            BOOK.of("men", ScenarioKey.Kind.NUMBER),
            BOOK.choice("quality", Quality.class),
            BOOK.choice("order", Drill.class),
            BOOK.hinted(CommonKeys.HIDDEN),
            CommonKeys.ARRIVES);

    public static final ScenarioKeys KEYS = new ScenarioKeys(
            CommonKeys.typesAndTables(SectionType.KEYS, SkirmishNumber.keys()),
            List.of(
                    BOOK.hinted(CommonKeys.BASE),
                    BOOK.of("budget", ScenarioKey.Kind.NUMBER),
                    BOOK.of("heroes", ScenarioKey.Kind.NUMBER),
                    BOOK.of("morale-modifier", ScenarioKey.Kind.NUMBER)),
            List.of(CommonKeys.DEPLOY),
            UNIT,
            List.of(),
            List.of());

    public static CounterFace counterFace(ScenarioEntry unit, ScenarioEntry file) {
        SectionType troops = troopsOf(unit, file);
        return new CounterFace(
                troops.arm().symbol(),
                menOf(unit, troops),
                Names.of(unit.choice("order", Drill.SKIRMISH)),
                CommonKeys.arrival(unit));
    }

    private static int menOf(ScenarioEntry unit, SectionType troops) {
        return unit.number("men", 1, Section.MOST_MEN, usualMen(troops));
    }

    static int usualMen(SectionType troops) {
        return troops.servesGun() ? USUAL_CREW : Section.MOST_MEN;
    }

    private static SectionType troopsOf(ScenarioEntry unit, ScenarioEntry file) {
        return SectionType.read(ScenarioKeys.typeOf(unit, file), file.get("tables"));
    }

    static SkirmishForces read(Scenario scenario, SkirmishGround ground) {
        SkirmishForces forces = ScenarioFaults.collecting(faults -> read(scenario, ground, faults))
                .drawnUp(ground);
        for (int side = 0; side < 2; side++) {
            forces.requireApart(side, scenario);
        }
        return forces;
    }

    private void requireApart(int side, Scenario scenario) {
        Area theirs = sections.get(1 - side).stream()
                .filter(Section::isOnField)
                .map(section -> Area.of(section.hexes()))
                .reduce(setups.get(1 - side).setUp().whole(), Area::plus);
        for (Scenario.Formation formation : scenario.sides().get(side).formations()) {
            Area shared = setups.get(side).setUp().areaOf(formation.id()).where(theirs::contains);
            if (!shared.isEmpty()) {
                throw formation
                        .source()
                        .get(CommonKeys.DEPLOY.name())
                        .fault("both sides could start in "
                                + scenario.map().grid().label(shared)
                                + "; keep each set-up area clear of the other side's areas and units.");
            }
        }
    }

    private static SkirmishForces read(Scenario scenario, SkirmishGround ground, ScenarioFaults faults) {
        faults.each(
                scenario.source().members("unit-types"),
                type -> SectionType.read(type, scenario.source().get("tables")));
        List<SkirmishSide> setups = new ArrayList<>();
        List<List<Section>> sections = new ArrayList<>();
        for (Scenario.Side side : scenario.sides()) {
            List<Hex> taken = sections.stream()
                    .flatMap(List::stream)
                    .filter(Section::isOnField)
                    .map(Section::hex)
                    .toList();
            List<Section> own = sectionsOf(side, scenario.source(), ground, taken, faults);
            faults.attempt(() -> setup(side, own, scenario, ground)).ifPresent(setups::add);
            sections.add(own);
        }
        return new SkirmishForces(List.copyOf(setups), sections);
    }

    private SkirmishForces drawnUp(SkirmishGround ground) {
        List<List<Section>> both = new ArrayList<>(sections);
        for (int side = 0; side < 2; side++) {
            Hex front = ground.map().grid().opposite(setups.get(side).base());
            List<Hex> held = both.get(1 - side).stream()
                    .filter(Section::isOnField)
                    .flatMap(section -> section.hexes().stream())
                    .toList();
            Area theirs = setups.get(1 - side).setUp().whole();
            List<Section> own = new ArrayList<>(both.get(side));
            for (int i = 0; i < own.size(); i++) {
                Section section = own.get(i);
                Spacing spacing = section.spacingAmong(own);
                own.set(
                        i,
                        ground.drawnUp(
                                section,
                                section.hex(),
                                front,
                                hex -> held.contains(hex) || theirs.contains(hex) || !spacing.fits(hex)));
            }
            both.set(side, List.copyOf(own));
        }
        return new SkirmishForces(setups, List.copyOf(both));
    }

    private static List<Section> sectionsOf(
            Scenario.Side side, ScenarioEntry file, SkirmishGround ground, List<Hex> taken, ScenarioFaults faults) {
        Map<String, Section> sections = new LinkedHashMap<>();
        for (Scenario.Formation formation : side.formations()) {
            faults.each(formation.source().items("units"), unit -> {
                Section section = section(unit.allowing(ScenarioKey.names(UNIT)), formation.id(), file, ground);
                if (sections.put(Names.key(section.id()), section) != null) {
                    throw unit.fault("the id \"" + section.id() + "\" is used twice in " + side.id() + ".");
                }
                if (section.isOnField() && taken.contains(section.hex())) {
                    throw unit.fault("both sides would start in " + ground.map().label(section.hex()) + "; move one.");
                }
                return section;
            });
        }
        return List.copyOf(sections.values());
    }

    private static Section section(ScenarioEntry unit, String formation, ScenarioEntry file, SkirmishGround ground) {
        String id = unit.get("id").id();
        SectionType troops = troopsOf(unit, file);
        Hex hex = unit.get("hex").hex(ground.map().grid());
        if (!ground.canStand(troops, hex)) {
            throw unit.get("hex")
                    .fault(id + " cannot stand in " + ground.map().label(hex) + ", which is "
                            + ground.map().terrain(hex).key() + " with no road.");
        }
        Drill drill = unit.choice("order", Drill.SKIRMISH);
        return new Section(
                new Section.Badge(
                        id, unit.label("name", id), formation, troops, unit.choice("quality", Quality.TRAINED)),
                Man.fit(menOf(unit, troops), hex),
                ground.rules().canFormLine(troops) ? drill : Drill.SKIRMISH,
                SectionMorale.STEADY,
                unit.flag("hidden"),
                CommonKeys.arrival(unit),
                "");
    }

    private static SkirmishSide setup(
            Scenario.Side side, List<Section> sections, Scenario scenario, SkirmishGround ground) {
        ScenarioEntry source = side.source();
        if (sections.isEmpty()) {
            throw source.fault("the side " + side.id() + " needs at least one section.");
        }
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
                                    sections,
                                    section ->
                                            section.id() + " " + ground.tables().price(section),
                                    "and")
                            + ".");
        }
        Map<String, Area> areas = new LinkedHashMap<>();
        side.formations()
                .forEach(formation -> formation
                        .source()
                        .find(CommonKeys.DEPLOY.name())
                        .ifPresent(area -> areas.put(formation.id(), SetUpAreas.read(area, ground.map()))));
        Grid grid = ground.map().grid();
        Hex base = source.find("base")
                .map(hex -> hex.hex(grid))
                .orElseGet(() -> grid.whole().stream()
                        .filter(grid::isEdge)
                        .min(comparingInt(sections.get(0).hex()::distanceTo))
                        .orElseThrow());
        return new SkirmishSide(
                side.id(),
                side.briefing(),
                scenario.heading(side.id(), 0).terms(),
                base,
                source.number("heroes", 0, 20, 0),
                source.number("morale-modifier", -5, 5, 0),
                scenario.objectives(),
                new SetUpAreas(areas, Set.of()));
    }
}
