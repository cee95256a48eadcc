package fieldpost.systems.skirmish.staff;

import fieldpost.map.Area;
import fieldpost.systems.skirmish.rules.Drill;
import org.jspecify.annotations.Nullable;

/** What a section means to do in an action phase. */
public sealed interface Intent {
    record March(Area goal) implements Intent {}

    record Charge(Foe foe) implements Intent {}

    record Reform(Drill drill) implements Intent {}

    /**
     * Its men fire, or change their weapons, rearm and rejoin.
     *
     * @param target null if there is none
     * @param sidearms whether they are to have those in hand
     * @param thenMarches whether the wounded must keep their one action for the next phase
     */
    record Halt(@Nullable Foe target, boolean sidearms, boolean thenMarches) implements Intent {}
}
