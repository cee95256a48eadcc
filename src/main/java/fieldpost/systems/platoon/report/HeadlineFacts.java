package fieldpost.systems.platoon.report;

import fieldpost.engine.wording.Fact;
import fieldpost.engine.wording.Words;
import fieldpost.systems.platoon.report.PlaceFacts.Enemies;
import fieldpost.systems.platoon.report.PlaceFacts.EnemyForce;
import fieldpost.systems.platoon.report.PlaceFacts.Places;
import fieldpost.systems.platoon.staff.BattleFacts.FireSource;
import java.util.List;

/** What changed most in a turn, and what was seen of the enemy. */
public interface HeadlineFacts {
    record DrivenOut(Words place) implements Fact {}

    record BrokenInto(Words place) implements Fact {}

    record Foothold(Words place, boolean hasGrown) implements Fact {}

    record Cleared(Words place) implements Fact {}

    record Reached(List<Words> units, Words place) implements Fact {}

    record TookGround(Places where) implements Fact {}

    record RequestRefused(String request, Words what) implements Fact {}

    record OwnLosses(int steps, int vehicles, List<String> gone) implements Fact {}

    record OwnFireFell(FireSource source, List<Words> units) implements Fact {}

    record Kills(int vehicles) implements Fact {}

    record EnemySeen(EnemyForce force, boolean isNew) implements Fact {}

    record EnemyInStrength(EnemyForce force) implements Fact {}

    record FirstSighting(Enemies enemies) implements Fact {}
}
