package fieldpost.systems.platoon.rules;

import fieldpost.engine.map.GroundKinds;
import fieldpost.engine.map.Hex;
import fieldpost.engine.map.HexMap;
import fieldpost.engine.map.HexsideKind;
import fieldpost.engine.map.PathFinder;
import fieldpost.engine.map.Terrain;
import fieldpost.engine.scenario.GroundKindsReader;
import fieldpost.engine.scenario.ScenarioEntry;
import fieldpost.engine.scenario.ScenarioFaults;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** The going of each of a scenario's kinds of terrain and hexside. */
public record GroundTable(GroundKinds kinds, List<Going> terrain, List<Going> hexsides) {
    static GroundTable read(ScenarioEntry scenario, ScenarioFaults faults) {
        GroundKinds kinds = GroundKindsReader.read(scenario);
        List<ScenarioEntry> hexsides = scenario.members(GroundKindsReader.HEXSIDES);
        return new GroundTable(
                kinds,
                faults.each(scenario.members(GroundKindsReader.TERRAIN), Going::ofTerrain),
                faults.each(kinds.hexsides(), kind -> Going.ofHexside(hexsides.get(kind.number()), kind.stands() > 0)));
    }

    Going of(Terrain kind) {
        return terrain.get(kind.number());
    }

    Going of(HexsideKind kind) {
        return hexsides.get(kind.number());
    }

    /** The MP that the side between two neighbours adds to a step, or {@link PathFinder#BARRED}. A road pays none. */
    int toCross(HexMap map, Mobility mobility, Hex from, Hex to) {
        int total = 0;
        for (int kinds = map.hexsides().bits(from, to); kinds != 0; kinds &= kinds - 1) {
            int cost = hexsides.get(Integer.numberOfTrailingZeros(kinds)).cost(mobility);
            boolean byRoad = map.isAlongRoad(from, to);
            if (cost == Going.CLOSED || (cost == Going.ROAD_ONLY && !byRoad)) {
                return PathFinder.BARRED;
            }
            total += byRoad ? 0 : cost;
        }
        return total;
    }

    /** Whether a step crosses a hexside that only its road opens: a bridge or a gap. */
    public boolean isGate(HexMap map, Mobility mobility, Hex from, Hex to) {
        return map.isAlongRoad(from, to)
                && map.hexsides().between(from, to).stream()
                        .anyMatch(kind -> of(kind).cost(mobility) == Going.ROAD_ONLY);
    }

    /** What a hex's own side gives it against an enemy in another. At a corner the worse side counts. */
    Optional<Cover> hexsideCover(HexMap map, Hex hex, Hex enemy) {
        if (map.hexsides().isEmpty()) {
            return Optional.empty();
        }
        return hex.neighboursToward(enemy).stream()
                .filter(map.grid()::contains)
                .map(next -> bestOf(map.hexsides().bits(hex, next)))
                .min(Comparator.naturalOrder())
                .filter(cover -> cover.shelter() > 0);
    }

    private Cover bestOf(int bits) {
        Cover best = Cover.OPEN;
        for (int kinds = bits; kinds != 0; kinds &= kinds - 1) {
            best = best.orBetter(
                    hexsides.get(Integer.numberOfTrailingZeros(kinds)).cover());
        }
        return best;
    }
}
