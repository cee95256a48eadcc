package fieldpost.systems.skirmish.rules;

import fieldpost.engine.map.Area;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How an opsheet’s sections are to behave.
 *
 * @param range the hexes within which they open fire; 0 to hold it
 * @param drill null to keep the order that they are in
 * @param arms null to leave the choice of weapon to the section
 * @param targets where the enemies stand whom they fire at first
 */
public record SectionConduct(
        Mission mission,
        int range,
        boolean charges,
        @Nullable Drill drill,
        @Nullable Arms arms,
        Area targets,
        List<SectionTrigger> triggers) {
    static final int ANY_RANGE = 999;

    /** Of a section with no opsheet. */
    public static final SectionConduct UNORDERED =
            new SectionConduct(Mission.DEFEND, ANY_RANGE, false, null, null, Area.NONE, List.of());

    /** Of an attacker in a rehearsal. */
    public static final SectionConduct STORMING =
            new SectionConduct(Mission.ATTACK, ANY_RANGE, true, null, null, Area.NONE, List.of());

    public enum Mission {
        ATTACK,
        MOVE,
        DEFEND
    }

    public enum Arms {
        FIREARM,
        SIDEARM
    }

    /** As a condition leaves it. Men who are to fall back neither charge nor stop to change their order. */
    public SectionConduct after(SectionResponse response) {
        if (response instanceof SectionResponse.FallBack) {
            return new SectionConduct(Mission.MOVE, range, false, null, null, targets, triggers);
        }
        return new SectionConduct(
                response instanceof SectionResponse.ChangeMission change ? change.mission() : mission,
                response instanceof SectionResponse.Fire fire ? fire.range() : range,
                charges || response instanceof SectionResponse.Charge,
                response instanceof SectionResponse.Form form ? form.drill() : drill,
                arms,
                targets,
                triggers);
    }
}
