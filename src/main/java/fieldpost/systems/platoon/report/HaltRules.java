package fieldpost.systems.platoon.report;

import fieldpost.engine.rules.Rule;
import fieldpost.systems.platoon.rules.BaseRule;
import fieldpost.systems.platoon.rules.HouseRule;
import fieldpost.systems.platoon.rules.SupplementRule;
import fieldpost.systems.platoon.staff.HaltReason;

/** The rule under which a unit halts for each reason. */
final class HaltRules {
    private HaltRules() {}

    static Rule of(HaltReason reason) {
        return switch (reason) {
            case NO_ORDERS -> BaseRule.WITHOUT_ORDERS;
            case SHAKEN -> BaseRule.MORALE;
            case CONDITION_HOLDS -> BaseRule.CONDITIONS;
            case AWAITING_ORDERS -> BaseRule.SPAN_OF_COMMAND;
            case HIDING, NO_VILLAGE -> HouseRule.HIDDEN_TOWN;
            case HALTED_BY_CONTACT -> HouseRule.MOVE_UNDER_CONTACT;
            case RETREATING -> HouseRule.CONTACT_RETREAT;
            case BOUNDARY -> HouseRule.BOUNDARIES;
            case PASSAGE, NEIGHBOUR_MOVING -> HouseRule.PASS_THROUGH;
            case NO_WAY, NO_ROOM, ENEMY_IN_THE_WAY, IN_THE_RIVER, AT_THE_WIRE, REMOVING_WIRE -> BaseRule.MOVEMENT;
            case NO_SIGHT -> BaseRule.LINE_OF_SIGHT;
            case MASKED, FRIENDS_IN_TARGET -> HouseRule.FRIENDLY_MASK;
            case FIRE_BOUNDARY -> HouseRule.CROSS_BOUNDARY_FIRE;
            case IN_MINES, LAYING_MINES, CLEARING_MINES, AWAITING_PIONEERS -> BaseRule.MINES;
            case ABOARD, AWAITING_CARRIER, AWAITING_LOAD, NO_CARRIER, PARKED -> BaseRule.TRANSPORT;
            case BREAKING_IN, NO_TRAIN, NOBODY_TO_CHARGE -> SupplementRule.POINTS_CLOSE_COMBAT;
            case TARGET_GONE -> BaseRule.ASSAULT;
            default -> BaseRule.STAFF;
        };
    }
}
