package fieldpost.systems.common.commander;

import fieldpost.engine.orders.Names;
import fieldpost.engine.wording.Fact;
import fieldpost.systems.common.commander.CommonBriefing.Prize;
import fieldpost.systems.common.rules.Mission;
import fieldpost.systems.common.staff.CommonFacts.MissionOf;
import fieldpost.systems.common.staff.CommonFacts.MissionTask;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What the commander believes, intends and fears, read off the plan by which it writes. */
record PlanReasons(CommonBriefing briefing, SidePlan plan) {
    private record EnemyBelieved(int contacts, String strength, String weight) implements Fact {}

    private record MissionObeyed(MissionTask task) implements Fact {}

    private record Intentions(List<MissionOf> parts, int turnsLeft) implements Fact {}

    private record PartOfPlan(List<String> troops, MissionTask task) implements Fact {}

    private record TroopsPosted(List<PartOfPlan> parts, int turnsLeft) implements Fact {}

    private record PrizeFeared(String prize, boolean isOurs, int chance) implements Fact {}

    private record PrizesLeft(List<String> prizes) implements Fact {}

    /** Sentences that need no more. */
    enum PlainReason implements Fact {
        STANDS_IN,
        NO_TROOPS
    }

    List<Fact> ofSide(List<Mission> missions) {
        List<MissionOf> parts = briefing.heading().formations().stream()
                .flatMap(formation -> missions.stream()
                        .filter(mission -> mission.formation().equals(formation.id()))
                        .map(mission -> new MissionOf(formation.name(), MissionTask.of(mission, briefing.map()))))
                .toList();
        List<String> left = briefing.prizes().stream()
                .filter(prize -> plan.postings().stream()
                        .noneMatch(posting -> posting.prize().equals(prize)))
                .map(Prize::name)
                .toList();
        return Stream.of(
                        Stream.of(belief(), new Intentions(parts, briefing.turnsLeft())),
                        left.isEmpty() ? Stream.<Fact>empty() : Stream.of(new PrizesLeft(left)),
                        fear(plan.postings()))
                .<Fact>flatMap(facts -> facts)
                .toList();
    }

    List<Fact> ofFormation(String formation) {
        List<Posting> own = plan.of(formation);
        Map<MissionTask, List<String>> parts = own.stream()
                .collect(Collectors.groupingBy(
                        posting -> new MissionTask(
                                posting.task(), List.of(posting.prize().name())),
                        LinkedHashMap::new,
                        Collectors.mapping(posting -> posting.troop().id(), Collectors.toList())));
        List<Fact> reasons = new ArrayList<>(List.of(belief()));
        Optional.ofNullable(briefing.book().missions().get(formation))
                .ifPresent(mission -> reasons.add(new MissionObeyed(MissionTask.of(mission, briefing.map()))));
        reasons.add(new TroopsPosted(
                parts.entrySet().stream()
                        .map(part -> new PartOfPlan(part.getValue(), part.getKey()))
                        .toList(),
                briefing.turnsLeft()));
        fear(own).forEach(reasons::add);
        return reasons;
    }

    private Fact belief() {
        int strength = briefing.enemies().stream()
                .mapToInt(enemy -> enemy.contact().strength())
                .sum();
        PrizeOutlook hardest = Collections.max(plan.outlooks(), Comparator.comparingDouble(PrizeOutlook::opposition));
        List<String> weight = plan.outlooks().stream()
                .filter(outlook -> outlook.opposition() == hardest.opposition())
                .map(outlook -> outlook.prize().name())
                .toList();
        return new EnemyBelieved(
                briefing.enemies().size(),
                briefing.heading().strength().count(strength).toString(),
                Names.list(weight, "or").toString());
    }

    /** The chance is given in tenths, which is as well as it is known. */
    private Stream<Fact> fear(List<Posting> postings) {
        return plan.outlooks().stream()
                .filter(outlook -> postings.stream()
                        .anyMatch(posting -> posting.task() != Mission.Task.RESERVE
                                && posting.prize().equals(outlook.prize())))
                .min(Comparator.comparingDouble(this::chance))
                .stream()
                .map(worst ->
                        new PrizeFeared(worst.prize().name(), worst.isOurs(), (int) Math.round(10 * chance(worst))));
    }

    private double chance(PrizeOutlook outlook) {
        return Objects.requireNonNull(plan.chances().get(outlook.prize()));
    }
}
