package fieldpost.systems.initiative.staff;

import fieldpost.engine.map.Hex;
import fieldpost.engine.wording.Fact;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a side witnesses of its cycles and its battalions. */
public interface BattalionFacts {
    record BattalionArrived(String battalion, Hex hex) implements Fact {}

    /** An own battalion goes by its name, and an enemy by its contact. */
    record BattalionDestroyed(String battalion, Hex hex) implements Fact {}

    record CycleNumber(int number) implements Fact {}

    enum RunEnd {
        ENOUGH,
        FEW_TARGETS,
        FEW_SHOTS,
        MISS
    }

    /** It names the battalion whose miss ended the fire, if one missed. */
    record FireRun(int needed, int targets, int hits, String missedBy, RunEnd end) implements Fact {}

    record CyclePlayed(FireRun fire, boolean kept) implements Fact {}

    /** The {@code contact} is empty if it was not seen. */
    record Foe(String contact) implements Fact {}

    record Revealed(RevealCause cause) implements Fact {}

    enum RevealCause implements Fact {
        FIRED,
        ENEMY_NEAR,
        RULE_OFF
    }

    record Clash(boolean attacked, Foe enemy, List<InSupport> support) implements Fact {}

    record InSupport(Foe enemy) implements Fact {}

    /** The {@code hex} is null if it is that of the engagement, or of the last fight. */
    record Fought(
            Clash clash,
            @Nullable Hex hex,
            Outcome outcome,
            int hits,
            int enemyHits,
            @Nullable GaveWay end) implements Fact {}

    enum Outcome implements Fact {
        WON,
        LOST,
        TIED
    }

    record GaveWay(@Nullable Hex hex) implements Fact {}

    record Supported(List<String> battalions, boolean came) implements Fact {}

    record Shots(boolean areOwn, List<Foe> enemies, int shots, int hits) implements Fact {}

    record Damage(int hits, int stands) implements Fact {}

    record Rallies(int attempts, int stands, boolean isPlain) implements Fact {}

    record Perished(Hex hex) implements Fact {}
}
