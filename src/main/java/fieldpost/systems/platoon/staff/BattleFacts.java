package fieldpost.systems.platoon.staff;

import fieldpost.engine.map.Hex;
import fieldpost.engine.wording.Fact;
import fieldpost.engine.wording.Words;
import fieldpost.systems.platoon.rules.UnitKind;
import fieldpost.systems.platoon.staff.SideJournal.Effect;
import fieldpost.systems.platoon.staff.SupportRequests.Accuracy;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the umpire tells a side of its support, its troops and the enemy. */
public interface BattleFacts {
    record StrikeCalledOff(String request, Hex hex, String friend) implements Fact {}

    record StrikeFlown(
            String request,
            Hex hex,
            int sorties,
            int attacked,
            @Nullable Effect effect) implements Fact {}

    record Shelling(Accuracy accuracy, boolean smoke, Hex hex) implements Fact {}

    record SetAside(String request, Fact what, Words reason) implements Fact {}

    record GroundLit(String request, String battery, Hex hex) implements Fact {}

    record BatteriesFired(List<String> batteries, Shelling shelling) implements Fact {}

    record RequestFired(
            String request,
            List<BatteriesFired> shoots,
            @Nullable Effect effect) implements Fact {}

    record InterdictionRefused(Hex centre) implements Fact {}

    record InterdictionFlown(
            Hex centre, int sorties, int minute, @Nullable Strafed attack) implements Fact {}

    record Strafed(UnitKind kind, Hex hex) implements Fact {}

    record BarrageFired(String barrage, String battery, Hex aim, List<String> seenOn, Effect effect) implements Fact {}

    record SuppressionFired(String firer, Hex aim, List<String> fellOn, Effect effect) implements Fact {}

    record FiredIntoMelee(String unit, Hex hex) implements Fact {}

    record CloseCombatFought(Hex hex, boolean charged, MeleeResult result) implements Fact {}

    enum MeleeResult implements Fact {
        HELD,
        BEATEN
    }

    record Straying(String neighbour) implements Fact {}

    record ShotByFriends(String unit, String neighbour, String firer) implements Fact {}

    record MoraleChanged(boolean worse, int morale) implements Fact {}

    record ObserverReplaced(String lost, String relief, int turn) implements Fact {}

    record UnitsArrived(List<Words> units, Hex hex) implements Fact {}

    record EnemyFlare(String area) implements Fact {}

    record WireCut(Hex hex) implements Fact {}

    record MinesMet(List<Words> units, Hex hex, boolean wereKnown) implements Fact {}

    record MinesFound(String hexes) implements Fact {}

    record MinesLaid(String unit, Hex hex) implements Fact {}

    record MinesCleared(String unit, Hex hex, boolean wereThere) implements Fact {}

    record MinesGone(Hex hex, boolean wereOurs) implements Fact {}

    record RefereeMined(String hexes, boolean removed) implements Fact {}

    record RidingEnded(List<Words> units) implements Fact {}

    record RefereePlaced(List<Words> units, Hex hex) implements Fact {}

    record RefereeChanged(List<Words> units, boolean removed) implements Fact {}

    /** The {@code turn} is null if they are withheld. */
    record Rescheduled(List<Words> units, @Nullable Integer turn) implements Fact {}

    /** Where fire came from, as far as those under it could tell. */
    enum FireSource implements Fact {
        OWN_ARTILLERY,
        OWN_AIRCRAFT,
        FRIENDS,
        ARTILLERY,
        AIRCRAFT,
        MORTARS,
        UNSEEN
    }
}
