package fieldpost.systems.platoon.report;

import fieldpost.engine.wording.Fact;
import fieldpost.systems.platoon.report.PlaceFacts.Enemies;
import fieldpost.systems.platoon.report.PlaceFacts.EnemyForce;
import fieldpost.systems.platoon.report.PlaceFacts.Places;
import fieldpost.systems.platoon.staff.BattleFacts.FireSource;
import java.util.List;

/** What changed most in a turn, and what was seen of the enemy. */
public interface HeadlineFacts {
    record DrivenOut(String place) implements Fact {}

    record BrokenInto(String place) implements Fact {}

    record Foothold(String place, boolean hasGrown) implements Fact {}

    record Cleared(String place) implements Fact {}

    record Reached(List<String> units, String place) implements Fact {}

    record TookGround(Places where) implements Fact {}

    record RequestRefused(String request, String what) implements Fact {}

    record OwnLosses(int steps, int vehicles, List<String> gone) implements Fact {}

    record OwnFireFell(FireSource source, List<String> units) implements Fact {}

    record Kills(int vehicles) implements Fact {}

    record EnemySeen(EnemyForce force, boolean isNew) implements Fact {}

    record EnemyInStrength(EnemyForce force) implements Fact {}

    record FirstSighting(Enemies enemies) implements Fact {}
}
