package fieldpost.systems.common.commander;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.systems.common.commander.CommonBriefing.Troop;
import fieldpost.systems.common.rules.Mission;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Who is held back, and where. */
record TroopReserves(CommonBriefing briefing, TroopLatitude latitude, List<PrizeOutlook> outlooks) {
    /** When so much of the enemy has been found, his thrust is taken to be known. */
    private static final double KNOWN = 0.3;

    private static final int ONE_IN = 3;

    /** Those whose formation is told to be in reserve. */
    List<Posting> byMission() {
        return briefing.troops().stream()
                .flatMap(troop -> latitude.missionOf(troop).stream()
                        .filter(mission -> mission.task() == Mission.Task.RESERVE)
                        .map(mission -> at(troop, mission.area().isEmpty() ? Area.of(troop.hex()) : mission.area())))
                .toList();
    }

    /** Until the enemy shows his hand, the quickest troop that is no garrison waits between the prizes that are held. */
    List<Posting> whileInDoubt(List<Posting> postings, EnemyEstimate enemy) {
        if (!isEarly() || enemy.found() >= KNOWN) {
            return postings;
        }
        Optional<Posting> chosen = postings.stream()
                .filter(posting ->
                        posting.task() == Mission.Task.DEFEND && posting.troop().arrives() == 0)
                .filter(posting -> outlooks.stream()
                        .noneMatch(each -> posting.troop().isIn(each.prize().area())))
                .filter(posting -> held(posting.troop()).size() > 1)
                .max(Comparator.comparingDouble(
                                (Posting posting) -> posting.troop().pace())
                        .thenComparingDouble(posting -> posting.troop().power()));
        return postings.stream()
                .map(posting -> chosen.equals(Optional.of(posting)) ? between(posting.troop()) : posting)
                .toList();
    }

    private List<Hex> held(Troop troop) {
        return outlooks.stream()
                .filter(outlook -> outlook.isOurs() && latitude.openTo(troop).contains(outlook.prize()))
                .map(outlook -> outlook.prize().area().centre())
                .toList();
    }

    /** As near as may be to the farthest of them, and of such hexes the nearest to the base. */
    private Posting between(Troop troop) {
        List<Hex> held = held(troop);
        return at(
                troop,
                Area.of(briefing.map().whole().stream()
                        .filter(troop.canStand())
                        .min(Comparator.<Hex>comparingInt(hex -> held.stream()
                                        .mapToInt(hex::distanceTo)
                                        .max()
                                        .orElseThrow())
                                .thenComparingInt(briefing.base()::distanceTo))
                        .orElse(troop.hex())));
    }

    /** The easy commander leaves a third of the side where it stands for half the battle. */
    List<Posting> timidly(List<Posting> postings) {
        return postings.stream()
                .map(posting -> isEarly()
                                && briefing.troops().indexOf(posting.troop()) % ONE_IN == ONE_IN - 1
                                && !posting.troop().isIn(posting.prize().area())
                        ? at(posting.troop(), Area.of(posting.troop().hex()))
                        : posting)
                .toList();
    }

    private boolean isEarly() {
        return 2 * briefing.turnsLeft() > briefing.heading().lastTurn();
    }

    private Posting at(Troop troop, Area area) {
        return new Posting(troop, Mission.Task.RESERVE, briefing.ground(area));
    }
}
