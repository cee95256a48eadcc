package fieldpost.systems.skirmish.rules;

import static java.util.Objects.requireNonNull;

import fieldpost.engine.map.Terrain;
import fieldpost.engine.orders.Names;
import fieldpost.engine.scenario.ScenarioEntry;
import fieldpost.engine.scenario.ScenarioFaults;
import fieldpost.systems.common.rules.TableNumbers;
import fieldpost.systems.common.rules.TabletopScale;
import java.util.Collections;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** A scenario’s numbers. Its types of troops are not here, since they may be one side’s secret. */
public record SkirmishTables(
        TableNumbers<SkirmishNumber> numbers,
        Map<Quality, Integer> dice,
        Map<Quality, Integer> prices,
        List<Footing> ground,
        List<Integer> rangeDice,
        List<Integer> coverDice,
        List<Integer> margins,
        List<Integer> higherDieMargins,
        List<Integer> meleeMargins) {
    private static final List<String> CLASSES =
            Stream.of(Quality.values()).map(Names::of).toList();

    /** Ground for men on foot only is bad for them. */
    public enum Going {
        GOOD,
        BAD,
        FOOT_ONLY,
        BARRED
    }

    public record Footing(Terrain terrain, Going going, SkirmishCover cover) {}

    /** A kind of terrain that has no row of its own counts as open. */
    public static SkirmishTables read(ScenarioEntry tables, List<Terrain> kinds) {
        return ScenarioFaults.collecting(faults -> read(tables, kinds, faults));
    }

    private static SkirmishTables read(ScenarioEntry tables, List<Terrain> kinds, ScenarioFaults faults) {
        TableNumbers<SkirmishNumber> numbers =
                TableNumbers.read(SkirmishNumber.class, tables, otherKeys(tables, kinds), faults);
        ScenarioEntry ground = tables.get("ground");
        ScenarioEntry shooting = tables.get("shooting");
        return new SkirmishTables(
                numbers,
                each(
                        faults,
                        Quality.class,
                        quality -> tables.get("quality").get(Names.of(quality)).number(2, 99)),
                each(
                        faults,
                        Quality.class,
                        quality -> tables.get("points").get(Names.of(quality)).number(0, 999)),
                faults.each(
                        kinds,
                        terrain -> footingOf(terrain, ground.find(terrain.key()).orElseGet(() -> ground.get("open")))),
                rising(faults, shooting.get("range-dice"), 4),
                rising(faults, shooting.get("cover-dice"), 3),
                rising(faults, shooting.get("margins"), 4),
                rising(faults, shooting.get("higher-die-margins"), 4),
                rising(faults, tables.get("melee").get("margins"), 4));
    }

    /** The keys of each table that are not single numbers. An author may add weapons of any name. */
    private static Map<String, List<String>> otherKeys(ScenarioEntry tables, List<Terrain> kinds) {
        return Map.of(
                "points", CLASSES,
                "quality", CLASSES,
                "melee", List.of("margins"),
                "shooting", List.of("range-dice", "cover-dice", "margins", "higher-die-margins"),
                "ground", kinds.stream().map(Terrain::key).toList(),
                "weapons",
                        tables.members("weapons").stream()
                                .map(weapon -> Names.key(weapon.name()))
                                .toList());
    }

    private static Footing footingOf(Terrain terrain, ScenarioEntry entry) {
        entry.allowing("going", "cover");
        return new Footing(terrain, entry.choice("going", Going.GOOD), entry.choice("cover", SkirmishCover.NONE));
    }

    private static <K extends Enum<K>, V> Map<K, V> each(ScenarioFaults faults, Class<K> type, Function<K, V> value) {
        Map<K, V> values = new EnumMap<>(type);
        EnumSet.allOf(type)
                .forEach(key -> faults.attempt(() -> value.apply(key)).ifPresent(read -> values.put(key, read)));
        return Collections.unmodifiableMap(values);
    }

    private static List<Integer> rising(ScenarioFaults faults, ScenarioEntry list, int length) {
        return faults.attempt(() -> rising(list, length)).orElse(List.of());
    }

    static List<Integer> rising(ScenarioEntry list, int length) {
        List<Integer> numbers = list.parts("[\\s,;]+").stream()
                .map(number -> number.number(1, 999))
                .toList();
        if (numbers.size() != length
                || !numbers.equals(numbers.stream().sorted().toList())) {
            throw list.fault("\"" + list.name() + "\" must be " + length + " numbers, none less than the one before.");
        }
        return numbers;
    }

    public int of(SkirmishNumber number) {
        return numbers.get(number);
    }

    public int hexes(SkirmishNumber distance) {
        return new TabletopScale(of(SkirmishNumber.CM_PER_HEX)).hexes(of(distance));
    }

    public int coverDie(SkirmishCover cover) {
        return coverDice.get(
                switch (cover) {
                    case NONE -> 0;
                    case SOFT -> 1;
                    case HARD -> 2;
                });
    }

    public int centimetres(int hexes) {
        return hexes * of(SkirmishNumber.CM_PER_HEX);
    }

    public Footing footing(Terrain terrain) {
        return ground.get(terrain.number());
    }

    /** What a section costs, with its commander. */
    public int price(Section section) {
        SectionType troops = section.troops();
        Weapon sidearm = troops.sidearm();
        int men = section.men().size();
        int each = requireNonNull(prices.get(section.badge().quality()))
                + (sidearm == null ? 0 : sidearm.points())
                + (troops.isMounted() ? of(SkirmishNumber.HORSE_POINTS) : 0);
        return men * each
                + (troops.servesGun() ? 1 : men) * troops.weapon().points()
                + of(SkirmishNumber.COMMANDER_POINTS);
    }
}
