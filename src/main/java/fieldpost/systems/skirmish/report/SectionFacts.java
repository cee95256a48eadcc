package fieldpost.systems.skirmish.report;

import fieldpost.engine.map.Hex;
import fieldpost.engine.wording.Fact;
import fieldpost.engine.wording.Words;
import fieldpost.systems.skirmish.rules.Drill;
import fieldpost.systems.skirmish.rules.SectionMorale;
import fieldpost.systems.skirmish.rules.Wound;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** What a side is told of its sections and their enemies. */
public interface SectionFacts {
    record InitiativeWon(boolean isOurs) implements Fact {}

    /** The fact follows the name of the section. */
    record SectionNews(String section, Fact what) implements Fact {}

    enum Fate implements Fact {
        WIPED_OUT,
        REMOVED,
        OUT_OF_SIGHT,
        FLED
    }

    record LeaderLost(String hero, Wound harm) implements Fact {}

    record LedBy(String hero) implements Fact {}

    record Entered(Hex hex, boolean isBlocked) implements Fact {}

    record NerveChanged(SectionMorale from, SectionMorale to) implements Fact {}

    record NerveHeld(SectionMorale morale) implements Fact {}

    record Ending(Fact nerve) implements Fact {}

    record SlippedAway(String contact, Hex hex) implements Fact {}

    record EnemyGone(String contact, Hex hex, Fate how) implements Fact {}

    enum Pace {
        MOVED,
        FELL_BACK,
        CHARGED
    }

    record Formed(Drill drill) implements Fact {}

    record ChoreDone(int men, Fact chore) implements Fact {}

    enum Chore implements Fact {
        REJOINED,
        SOUGHT_WEAPON,
        REARMED,
        CLEARED_GUN
    }

    record ChangedWeapon(Words weapon) implements Fact {}

    record Harmed(int men, Wound harm) implements Fact {}

    record Hits(List<Harmed> harmed) implements Fact {
        /** The worst first. */
        public static Hits of(List<Wound> harms) {
            return new Hits(harms.stream()
                    .filter(harm -> harm != Wound.NONE)
                    .distinct()
                    .sorted(Comparator.reverseOrder())
                    .map(harm -> new Harmed(Collections.frequency(harms, harm), harm))
                    .toList());
        }
    }

    record Fired(boolean onOpportunity, int shots, String target, Hits hits, int jams) implements Fact {}

    record FiredOn(List<String> firers) implements Fact {}

    /** The {@code contact} is empty if the side has none for them. */
    record HandToHand(String contact, List<Harmed> harmed) implements Fact {}

    record OwnCasualties(List<Fact> hurt) implements Fact {}

    record LeaderHurt(String hero, Wound harm) implements Fact {}

    record MenHurt(int men, Wound harm, boolean isFirst) implements Fact {}

    record TurnCost(int lost, int left, List<Harmed> enemy) implements Fact {}

    record Muster(int men, Words quality, int die, boolean isMounted, List<Words> weapons, int points)
            implements Fact {}

    record SectionExpected(String name, String id, Hex hex, int turn) implements Fact {}

    record HeroesLeft(int heroes) implements Fact {}

    record MoraleModifier(int by, boolean isBetter) implements Fact {}

    /** The {@code hero} is empty if its own commander has been lost. */
    record Leadership(String hero) implements Fact {}

    enum Plight {
        WOUNDED,
        STRAYED,
        DISARMED,
        SIDEARM_DRAWN
    }

    record MenWho(int men, Plight plight, Words sidearm) implements Fact {}
}
