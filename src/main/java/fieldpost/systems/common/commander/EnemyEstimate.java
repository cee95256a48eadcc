package fieldpost.systems.common.commander;

import fieldpost.systems.common.commander.CommonBriefing.Enemy;
import fieldpost.systems.common.commander.CommonBriefing.Prize;
import fieldpost.systems.common.commander.CommonBriefing.Troop;
import java.util.List;
import java.util.function.ToDoubleFunction;

/**
 * Where the enemy's weight will fall. Each contact bears on the prizes that it is near. He is taken to be as strong as
 * one's own side, and what is not seen of him is shared out by the prizes' worth, and counts for less as time runs out.
 */
record EnemyEstimate(CommonBriefing briefing, List<Prize> prizes) {
    /** Even ground that seems empty may be disputed, by this share of one's own power. */
    private static final double LEAST = 0.03;

    /** The share of the enemy that is on the map, from 0 to 1. */
    double found() {
        return Math.min(1, briefing.enemies().stream().mapToDouble(Enemy::power).sum() / ownPower());
    }

    private double ownPower() {
        return briefing.troops().stream().mapToDouble(Troop::power).sum();
    }

    /** The leaning is the commander's liking for the prize, near 1. */
    PrizeOutlook of(Prize prize, double leaning) {
        double seen = briefing.enemies().stream()
                .mapToDouble(enemy -> enemy.power() * share(prize, each -> pull(each, enemy)))
                .sum();
        double unseen = ownPower()
                * (1 - found())
                * briefing.turnsLeft()
                / briefing.heading().lastTurn();
        boolean isOccupied = briefing.enemies().stream()
                .anyMatch(enemy -> enemy.contact().current()
                        && prize.area().contains(enemy.contact().hex()));
        return new PrizeOutlook(
                prize,
                worth(prize) * leaning,
                Math.max(LEAST * ownPower(), seen + unseen * share(prize, EnemyEstimate::worth)),
                isOccupied,
                !isOccupied && briefing.troops().stream().anyMatch(troop -> troop.isIn(prize.area())));
    }

    /** Ground that a mission names is worth a little even if it scores nothing. */
    private static double worth(Prize prize) {
        return Math.max(1, prize.points());
    }

    private static double pull(Prize prize, Enemy enemy) {
        return Math.pow(2 + prize.area().distanceTo(enemy.contact().hex()), -2);
    }

    private double share(Prize prize, ToDoubleFunction<Prize> weight) {
        return weight.applyAsDouble(prize) / prizes.stream().mapToDouble(weight).sum();
    }
}
