package fieldpost.systems.common.commander;

import fieldpost.systems.common.commander.CommonBriefing.Prize;

/**
 * How the commander judges one prize.
 *
 * @param worth its points, as he values them
 * @param opposition the power that he expects the enemy to bring to it
 * @param isOccupied whether an enemy is known to be in it
 * @param isOurs whether a troop of his side is, and no enemy
 */
record PrizeOutlook(Prize prize, double worth, double opposition, boolean isOccupied, boolean isOurs) {
    /** By the square law: twice the power wins four times in five. */
    double chance(double power, double defendersEdge) {
        double odds = Math.pow(power / opposition * (isOurs ? defendersEdge : 1 / defendersEdge), 2);
        return odds / (1 + odds);
    }
}
