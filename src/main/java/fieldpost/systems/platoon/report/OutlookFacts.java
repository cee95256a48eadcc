package fieldpost.systems.platoon.report;

import fieldpost.engine.map.Hex;
import fieldpost.engine.wording.Fact;
import fieldpost.engine.wording.Words;
import fieldpost.systems.platoon.staff.OpsheetFacts.Hand;
import fieldpost.systems.platoon.staff.OpsheetFacts.Hq;
import fieldpost.systems.platoon.staff.OpsheetFacts.Odds;
import fieldpost.systems.platoon.staff.OpsheetFacts.WaitingPart;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What waits for a decision, what a side has to draw on, and how its opsheets stand. */
public interface OutlookFacts {
    record WithoutOrders(List<Fact> units) implements Fact {}

    record WillRetreat(List<Words> units, int turns) implements Fact {}

    record IdleInContact(List<Words> units, int turn, int turns) implements Fact {}

    record HaltedByContact(List<Words> units, String opsheet, int turn, int turns, boolean fails) implements Fact {}

    record HeldByPassage(String opsheet, List<Words> units) implements Fact {}

    record ShortOfGuns(List<String> formations) implements Fact {}

    record LacksOdds(String opsheet) implements Fact {}

    record AsksPassage(String name, String formation, String opsheet) implements Fact {}

    record AsksToFire(String name, String formation, String area, String opsheet) implements Fact {}

    record BarragePlanned(String barrage, String battery, Hex hex, int first, int last, int turns) implements Fact {}

    record Promised(List<Words> units, int turn, String time, Hex entry, boolean isOverdue) implements Fact {}

    record MissionsLeft(List<Ammunition> batteries) implements Fact {}

    record Ammunition(String battery, int highExplosive, int smoke) implements Fact {}

    record IllumLeft(List<Illum> batteries) implements Fact {}

    record Illum(String battery, int missions) implements Fact {}

    record EnemyLight(Hex hex) implements Fact {}

    record LightNext(int turn, Light light) implements Fact {}

    record LightChanges(int turn, String time, Light light) implements Fact {}

    record Light(boolean isNight, boolean isLimited, int hexes) implements Fact {}

    record SortiesNext(int sorties) implements Fact {}

    record PickCards(int cards, Hq hq) implements Fact {}

    record CardsHeld(Hq hq, Hand cards) implements Fact {}

    record NoChangeOfOrders(String formation, Fact breach, boolean isLost) implements Fact {}

    record BeyondReach(int hexes, List<Words> units) implements Fact {}

    record MustWait(String opsheet, Fact obstacle) implements Fact {}

    enum Standing implements Fact {
        FAILING,
        RALLYING,
        RIPE,
        PASSED,
        BY
    }

    record Ripening(boolean isWanted, int turn) implements Fact {}

    record Obstructed(Fact obstacle) implements Fact {}

    /** The {@code odds} is null if the change is free. */
    record ToBeTried(String card, @Nullable Odds odds) implements Fact {}

    record Amending(List<WaitingPart> parts, Fact standing) implements Fact {}

    record StandingInPart(Fact whole, List<Words> units, Fact part) implements Fact {}

    record MayPlaceMines(int fields, String hex) implements Fact {}

    record OwnMinefields(String hexes) implements Fact {}

    record EnemyMinefields(String hexes) implements Fact {}

    record MineWork(boolean laying, Hex hex, int turns, int needed) implements Fact {}

    record ScoresEachTurn(String place, int points, int last) implements Fact {}

    record ScoresInTurn(String place, int points, int turn) implements Fact {}

    record ExitScores(String side, String hexes, int points) implements Fact {}
}
