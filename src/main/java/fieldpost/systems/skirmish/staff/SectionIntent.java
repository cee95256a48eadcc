package fieldpost.systems.skirmish.staff;

import fieldpost.engine.map.Area;
import fieldpost.systems.skirmish.rules.Drill;
import org.jspecify.annotations.Nullable;

/** What a section means to do in an action phase. */
public sealed interface SectionIntent {
    record March(Area goal) implements SectionIntent {}

    record Charge(EnemyInSight foe) implements SectionIntent {}

    record Reform(Drill drill) implements SectionIntent {}

    /**
     * Its men fire, or change their weapons, rearm and rejoin.
     *
     * @param target null if there is none
     * @param sidearms whether they are to have those in hand
     * @param thenMarches whether the wounded must keep their one action for the next phase
     */
    record Halt(@Nullable EnemyInSight target, boolean sidearms, boolean thenMarches) implements SectionIntent {}
}
