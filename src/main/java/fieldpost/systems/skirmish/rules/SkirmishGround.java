package fieldpost.systems.skirmish.rules;

import static java.util.Comparator.comparingDouble;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.map.HexMap;
import fieldpost.engine.map.LineOfSight;
import fieldpost.engine.map.PathFinder;
import fieldpost.engine.map.Terrain;
import fieldpost.engine.scenario.ScenarioClock;
import fieldpost.systems.common.rules.Spacing;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** The map under the rules in force: where men can go, what they see, and how a section stands on it. */
public record SkirmishGround(HexMap map, LineOfSight daylight, ScenarioClock timetable, SkirmishRulesInForce rules) {
    /** From the way that a section faces: its flanks first, then its front and rear. */
    private static final List<Integer> AROUND = List.of(2, 4, 1, 5, 0, 3);

    public SkirmishTables tables() {
        return rules.tables();
    }

    public LineOfSight sight(int turn) {
        return timetable.isNight(turn) ? daylight.limitedTo(tables().hexes(SkirmishNumber.SEEN_AT_NIGHT)) : daylight;
    }

    public SkirmishCover cover(Hex hex) {
        return tables().footing(map.terrain(hex)).cover();
    }

    public boolean canStand(SectionType troops, Hex hex) {
        return map.grid().contains(hex) && (map.hasRoad(hex) || acrossCountry(troops.arm(), hex) != PathFinder.BARRED);
    }

    /** Men on foot can go wherever others can. */
    public boolean canAnyStand(Hex hex) {
        return map.hasRoad(hex) || acrossCountry(SectionType.Arm.INFANTRY, hex) != PathFinder.BARRED;
    }

    private int acrossCountry(SectionType.Arm arm, Hex hex) {
        if (map.isWet(hex) && !map.isWater(hex)) {
            return tables().of(SkirmishNumber.BAD_GROUND);
        }
        if (map.isWater(hex) && !map.terrain(hex).is(Terrain.Trait.WATER)) {
            return PathFinder.BARRED;
        }
        return switch (tables().footing(map.terrain(hex)).going()) {
            case GOOD -> 1;
            case BAD -> tables().of(SkirmishNumber.BAD_GROUND);
            case FOOT_ONLY ->
                arm == SectionType.Arm.INFANTRY ? tables().of(SkirmishNumber.BAD_GROUND) : PathFinder.BARRED;
            case BARRED -> PathFinder.BARRED;
        };
    }

    private int cost(SectionType troops, Hex from, Hex to) {
        return map.isAlongRoad(from, to) ? 1 : acrossCountry(troops.arm(), to);
    }

    /** As much of the way to a goal as one action covers. It ends before any hex that is held. */
    public List<Hex> stride(Section section, Hex start, Area goal, Predicate<Hex> isHeld) {
        if (goal.isEmpty() || goal.contains(start)) {
            return List.of();
        }
        List<Hex> way = PathFinder.cheapest(map.grid(), start, goal, 1, (from, to) -> cost(section.troops(), from, to));
        return covered(section, start, way, isHeld);
    }

    private List<Hex> covered(Section section, Hex start, List<Hex> way, Predicate<Hex> isHeld) {
        List<Hex> steps = new ArrayList<>();
        int left = rules.pace(section);
        Hex at = start;
        for (Hex next : way) {
            int cost = cost(section.troops(), at, next);
            left -= cost;
            if (cost == PathFinder.BARRED || isHeld.test(next) || (left < 0 && !steps.isEmpty())) {
                break;
            }
            steps.add(next);
            at = next;
        }
        return steps;
    }

    /**
     * A section’s stride, made to end clear of its friends. Where no such end gains ground it closes up on them, so as
     * to pass through.
     */
    public List<Hex> march(Section section, Area goal, Spacing spacing, Predicate<Hex> isHeld) {
        Hex start = section.hex();
        List<Hex> way = stride(section, start, goal, isHeld);
        List<Hex> spaced = spacing.endingWithRoom(start, way, steps -> {
            Hex end = steps.get(steps.size() - 1);
            return way.contains(end)
                    || (canStand(section.troops(), end)
                            && goal.distanceTo(end) < goal.distanceTo(start)
                            && covered(section, start, steps, isHeld).equals(steps));
        });
        return spaced.isEmpty() ? way : spaced;
    }

    /** Where one action can take a man. */
    public Area reach(Section section, Hex start) {
        return Area.of(map.grid().within(start, rules.pace(section)).stream()
                .filter(hex -> canStand(section.troops(), hex)
                        && stride(section, start, Area.of(hex), held -> false).contains(hex))
                .toList());
    }

    /** The hex of each standing man, by his number, when the section forms on a hex and faces another. */
    public Map<Integer, Hex> posts(Section section, Hex centre, Hex front, Predicate<Hex> isFree) {
        int facing = IntStream.range(0, Hex.DIRECTIONS)
                .boxed()
                .min(comparingDouble(direction -> apart(centre.neighbour(direction), front)))
                .orElseThrow();
        List<Hex> around = AROUND.stream()
                .map(turn -> centre.neighbour((facing + turn) % Hex.DIRECTIONS))
                .filter(map.grid()::contains)
                .toList();
        Set<Hex> choice = new LinkedHashSet<>(List.of(centre));
        around.stream()
                .filter(hex -> cover(centre) != SkirmishCover.NONE && cover(hex) != SkirmishCover.NONE)
                .forEach(choice::add);
        Hex right = centre;
        Hex left = centre;
        for (int step = 0; step < 2; step++) {
            right = right.neighbour((facing + 2 - step) % Hex.DIRECTIONS);
            left = left.neighbour((facing + 4 + step) % Hex.DIRECTIONS);
            choice.addAll(List.of(right, left));
        }
        choice.addAll(around);
        Predicate<Hex> isUsable = hex -> hex.equals(centre) || (canStand(section.troops(), hex) && isFree.test(hex));
        int toAHex = tables().of(SkirmishNumber.ABREAST) * (section.drill() == Drill.LINE ? 2 : 1);
        Map<Integer, Hex> posts = new TreeMap<>();
        Spacing spacing = new Spacing(toAHex, 1, hex -> Collections.frequency(posts.values(), hex));
        for (Man man : section.standing()) {
            posts.put(
                    man.number(),
                    choice.stream()
                            .filter(isUsable.and(spacing::fits))
                            .findFirst()
                            .or(() -> spacing.roomAt(Area.of(centre), isUsable).stream()
                                    .findFirst())
                            .orElse(centre));
        }
        return posts;
    }

    private static double apart(Hex one, Hex other) {
        return Math.hypot(one.x() - other.x(), one.y() - other.y());
    }

    /** A section set down at once, around the hexes that others hold. */
    public Section drawnUp(Section section, Hex centre, Hex front, Predicate<Hex> isHeld) {
        Section placed = section;
        for (Map.Entry<Integer, Hex> post :
                posts(section, centre, front, isHeld.negate()).entrySet()) {
            placed = placed.with(placed.man(post.getKey()).at(post.getValue()));
        }
        return placed;
    }

    /** From how far a man in a hex is seen, given a line of sight. */
    public int seenWithin(Hex hex, boolean hidden, boolean hasFired) {
        if (cover(hex) == SkirmishCover.NONE || hasFired) {
            return Integer.MAX_VALUE;
        }
        return tables().hexes(hidden ? SkirmishNumber.SEEN_HIDDEN : SkirmishNumber.SEEN_IN_COVER);
    }
}
