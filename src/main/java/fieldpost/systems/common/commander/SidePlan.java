package fieldpost.systems.common.commander;

import fieldpost.engine.Appointment;
import fieldpost.engine.dice.RollKey;
import fieldpost.engine.map.Area;
import fieldpost.systems.common.commander.CommonBriefing.Prize;
import fieldpost.systems.common.commander.CommonBriefing.Troop;
import fieldpost.systems.common.commander.TroopAllotment.Candidate;
import fieldpost.systems.common.rules.Mission;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What a seat would have its whole side do. Every computer seat of a side works it out alike, and writes its own part.
 *
 * @param postings of the troops whose orders are not settled
 * @param chances of holding each prize at the end
 */
record SidePlan(List<PrizeOutlook> outlooks, List<Posting> postings, Map<Prize, Double> chances) {
    /** In per cent, either way: enough that two games do not open alike. */
    private static final int LEANING = 10;

    static SidePlan of(SystemDoctrine doctrine, Appointment appointment) {
        CommonBriefing briefing = doctrine.briefing();
        TroopLatitude latitude = new TroopLatitude(briefing, appointment);
        List<Candidate> candidates = briefing.troops().stream()
                .map(troop -> new Candidate(troop, latitude.openTo(troop)))
                .filter(candidate -> !candidate.open().isEmpty())
                .toList();
        EnemyEstimate enemy = new EnemyEstimate(
                briefing,
                Stream.concat(latitude.prizes().stream(), candidates.stream().flatMap(each -> each.open().stream()))
                        .distinct()
                        .toList());
        List<PrizeOutlook> outlooks = enemy.prizes().stream()
                .map(prize -> enemy.of(prize, leaning(appointment, prize)))
                .toList();
        boolean isEasy = appointment.manner() == Appointment.Manner.EASY;
        var allotment = new TroopAllotment(doctrine, candidates, outlooks);
        int[] course = isEasy ? allotment.piecemeal() : allotment.best();

        List<Posting> postings = new ArrayList<>();
        for (int index = 0; index < course.length; index++) {
            postings.add(posting(candidates.get(index).troop(), outlooks.get(course[index]), latitude));
        }
        var reserves = new TroopReserves(briefing, latitude, outlooks);
        postings = new ArrayList<>(isEasy ? reserves.timidly(postings) : reserves.whileInDoubt(postings, enemy));
        postings.addAll(reserves.byMission());

        double[] odds = allotment.chances(course);
        Map<Prize, Double> chances = new LinkedHashMap<>();
        outlooks.forEach(outlook -> chances.put(outlook.prize(), odds[chances.size()]));
        return new SidePlan(
                outlooks,
                postings.stream()
                        .filter(each -> !latitude.isSettled(each.troop()))
                        .toList(),
                chances);
    }

    private static double leaning(Appointment appointment, Prize prize) {
        int draw = appointment.whims().draw(0, new RollKey("leaning", "", prize.name(), ""), 0, 2 * LEANING + 1);
        return 1 + (draw - 1 - LEANING) / 100.0;
    }

    /** What is taken is held, and what is lost is retaken, whatever the mission calls it. */
    private static Posting posting(Troop troop, PrizeOutlook outlook, TroopLatitude latitude) {
        boolean toDefend = latitude.missionOf(troop)
                .filter(mission -> mission.task() == Mission.Task.DEFEND)
                .isPresent();
        boolean defends = outlook.isOurs() || (toDefend && !outlook.isOccupied());
        return new Posting(troop, defends ? Mission.Task.DEFEND : Mission.Task.ATTACK, outlook.prize());
    }

    List<Posting> of(String formation) {
        return postings.stream()
                .filter(posting -> posting.troop().formation().equals(formation))
                .toList();
    }

    /** What a formation's part comes to. A reserve among defenders may be wanted at any prize that is held. */
    Optional<Mission> missionFor(String formation) {
        List<Posting> own = of(formation);
        List<Posting> engaged = own.stream()
                .filter(posting -> posting.task() != Mission.Task.RESERVE)
                .toList();
        Stream<Prize> prizes = (engaged.isEmpty() ? own : engaged).stream().map(Posting::prize);
        Stream<Prize> backed = outlooks.stream()
                .filter(outlook -> outlook.isOurs() && !engaged.isEmpty() && engaged.size() < own.size())
                .map(PrizeOutlook::prize);
        Area area = Stream.concat(prizes, backed).map(Prize::area).reduce(Area.NONE, Area::plus);
        return own.stream()
                .map(Posting::task)
                .min(Comparator.naturalOrder())
                .map(task -> new Mission(formation, task, area));
    }
}
