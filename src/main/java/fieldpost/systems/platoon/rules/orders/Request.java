package fieldpost.systems.platoon.rules.orders;

import fieldpost.engine.map.Hex;
import fieldpost.engine.wording.Fact;
import fieldpost.systems.platoon.rules.Shell;

/**
 * A call for artillery or direct air support.
 *
 * @param count batteries or sorties
 * @param from its first turn; 0 for the first that is possible
 */
public record Request(String id, Mission mission, Hex hex, int count, int from, int turns) implements Action {
    public enum Mission {
        HE,
        SMOKE,
        ILLUM,
        AREA,
        POINT;

        public boolean isAir() {
            return this == AREA || this == POINT;
        }
    }

    public boolean isAir() {
        return mission.isAir();
    }

    public boolean isSmoke() {
        return mission == Mission.SMOKE;
    }

    public boolean isIllum() {
        return mission == Mission.ILLUM;
    }

    /** Of one that is not for aircraft. */
    public Shell shell() {
        return isIllum() ? Shell.ILLUM : isSmoke() ? Shell.SMOKE : Shell.HIGH_EXPLOSIVE;
    }

    /** The same request, first put no earlier than a turn. */
    public Request notBefore(int turn) {
        return new Request(id, mission, hex, count, Math.max(from, turn), turns);
    }

    public int lastTurn() {
        return from + turns - 1;
    }

    private record FireOn(Mission mission, Hex hex) implements Fact {}

    public Fact what() {
        return new FireOn(mission, hex);
    }
}
