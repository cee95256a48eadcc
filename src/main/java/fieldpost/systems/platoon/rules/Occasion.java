package fieldpost.systems.platoon.rules;

import fieldpost.engine.items.Items;
import fieldpost.engine.map.Hex;
import fieldpost.engine.map.HexMap;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.ToIntBiFunction;
import org.jspecify.annotations.Nullable;

/**
 * One fire, check, look, step or roll, with all that a rule may ask about it.
 *
 * @param side the number of the actors' side
 * @param actors none for shells and bombs
 * @param circumstances what only some subjects have
 */
public record Occasion(
        Theatre theatre, int turn, int side, List<Party> actors, List<Party> targets, Circumstances circumstances) {

    /** A unit where it stands or will stand, or a hex alone. */
    public record Party(@Nullable Unit unit, Hex hex) {

        public static List<Party> of(List<Unit> units) {
            return Items.map(units, unit -> new Party(unit, unit.hex()));
        }

        public static List<Party> of(Unit unit) {
            return List.of(new Party(unit, unit.hex()));
        }

        public static List<Party> at(Hex hex) {
            return List.of(new Party(null, hex));
        }
    }

    /**
     * The rest of an occasion.
     *
     * @param stepsInHex all that is aimed at, whether or not it can be hurt
     */
    public record Circumstances(
            boolean isAssault, int stepsInHex, @Nullable OpsheetType opsheet) {
        public static final Circumstances NONE = new Circumstances(false, 0, null);
    }

    public static Occasion ofFire(int turn, int side, Shot shot) {
        return new Occasion(
                shot.theatre(),
                turn,
                side,
                Party.of(shot.firers()),
                shot.targets().isEmpty() ? Party.at(shot.hex()) : Party.of(shot.targets()),
                new Circumstances(shot.isAssault(), Unit.steps(shot.inHex()), null));
    }

    /** Of the farthest actor. */
    OptionalInt range() {
        return actors.isEmpty() || targets.isEmpty() ? OptionalInt.empty() : OptionalInt.of(most(Hex::distanceTo));
    }

    /** Of the lowest actor: 1 from above, -1 from below. */
    int slope() {
        HexMap map = theatre.map();
        return actors.isEmpty() || targets.isEmpty()
                ? 0
                : -most((from, to) -> Integer.signum(map.height(to) - map.height(from)));
    }

    boolean isAlongRoad() {
        return most((from, to) -> theatre.map().isAlongRoad(from, to) ? 1 : 0) > 0;
    }

    private int most(ToIntBiFunction<Hex, Hex> measure) {
        int most = Integer.MIN_VALUE;
        for (Party actor : actors) {
            for (Party target : targets) {
                most = Math.max(most, measure.applyAsInt(actor.hex(), target.hex()));
            }
        }
        return most;
    }
}
