package fieldpost.systems.platoon.rules;

import fieldpost.engine.rules.Rule;
import fieldpost.engine.rules.RuleSwitches;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** The house rules of one game, as numbers, policies and lists. Nothing else reads the switches. */
public record RulesInForce(
        Command command,
        Zones zones,
        Sighting sighting,
        Marching marching,
        Firing firing,
        Support support,
        ModifierRules modifiers,
        Predicate<Rule> allowsStatementsOf) {

    /**
     * What binds opsheets and instructions.
     *
     * @param anyContactCounts whether contact is significant however weak the enemy
     */
    public record Command(
            boolean opsheetsWait,
            boolean instructionsKeepToPlan,
            boolean assemblyNeedsQuiet,
            boolean failureFirst,
            boolean anyContactCounts,
            boolean contactFailsMoves,
            boolean reinforcementsChangeInSecret,
            boolean byCards) {
        /** Whether an opsheet of some turn must wait, to ripen or for its card. */
        public boolean delaysOrdersOf(int turn) {
            return (turn > 0 && opsheetsWait) || byCards;
        }
    }

    public record Zones(boolean bindMovement, boolean canBePassed, boolean bindFire) {}

    public record Sighting(SpottingTable table, boolean estimated, boolean canHide) {}

    /**
     * What slows or stops a move.
     *
     * @param dismountWithin how near to a spotted enemy motorcyclists must dismount; 0 if they need not
     */
    public record Marching(Movement movement, boolean canBeCautious, boolean canRide, int dismountWithin) {}

    /**
     * How a fire is worked out.
     *
     * @param firepower factors on one unit's firepower
     * @param needsSpotting whether only spotted units can be aimed at
     */
    public record Firing(
            List<ToDoubleFunction<Unit>> firepower,
            List<FireModifier> area,
            List<FireModifier> point,
            List<FireModifier> antiTank,
            Predicate<UnitType> suffersAreaFire,
            boolean needsSpotting,
            boolean companiesApart,
            boolean friendsMask,
            boolean ambushIsCrossFire,

            boolean closeCombatByPoints) {

        public double firepowerOf(List<Unit> units) {
            double sum = 0;
            for (Unit unit : units) {
                sum += firepowerOf(unit);
            }
            return sum;
        }

        public double firepowerOf(Unit unit) {
            double result = unit.type().firepower();
            for (ToDoubleFunction<Unit> factor : firepower) {
                result *= factor.applyAsDouble(unit);
            }
            return result;
        }
    }

    public record Support(
            boolean byPriority,
            boolean needsObservers,
            boolean directAir,
            boolean airKeepsClear,
            boolean interdiction) {}

    static RulesInForce assemble(RuleSwitches switches, Tables tables, List<ModifierRule> clubRules) {
        Predicate<Rule> on = switches::isOn;
        FireModifiers base = new FireModifiers(tables);
        return new RulesInForce(
                command(on),
                new Zones(
                        on.test(HouseRule.BOUNDARIES),
                        on.test(HouseRule.PASS_THROUGH),
                        on.test(HouseRule.CROSS_BOUNDARY_FIRE)),
                new Sighting(
                        on.test(HouseRule.SPOTTING) ? tables.spotting() : SpottingTable.ALL_IN_SIGHT,
                        on.test(HouseRule.INTELLIGENCE_ESTIMATES),
                        on.test(HouseRule.HIDDEN_TOWN)),
                new Marching(
                        on.test(GridMovement.RULE)
                                ? new GridMovement(tables)
                                : new MovementPoints(tables, on.test(HouseRule.LIGHT_WOODS) ? 0 : 1),
                        on.test(HouseRule.CAUTIOUS_MOVEMENT),
                        !on.test(HouseRule.NO_RIDERS),
                        on.test(HouseRule.MOTORCYCLES) ? 0 : 3),
                new Firing(
                        List.of(
                                on.test(HouseRule.LAST_STEP)
                                        ? unit -> unit.kind() == UnitKind.INFANTRY && unit.steps() == 1 ? 0.5 : 1
                                        : unit -> 1,
                                on.test(HouseRule.DOUBLE_MACHINE_GUNS)
                                        ? unit -> unit.kind() == UnitKind.MACHINE_GUN ? 2 : 1
                                        : unit -> 1),
                        adding(base.area(), FireModifiers.crossFire(on.test(HouseRule.CROSS_FIRE) ? 2 : 1)),
                        adding(base.point(), FireModifiers.crossFire(on.test(HouseRule.CROSS_FIRE) ? 2 : 0)),
                        base.antiTank(),
                        on.test(HouseRule.LIGHT_ARMOUR)
                                ? type -> type.target() != TargetClass.P && !type.isLightArmour()
                                : type -> type.target() != TargetClass.P,
                        on.test(HouseRule.UNSPOTTED_FIRE),
                        on.test(HouseRule.COMPANY_FIRES),
                        on.test(HouseRule.FRIENDLY_MASK),
                        on.test(HouseRule.AMBUSH),
                        on.test(SupplementRule.POINTS_CLOSE_COMBAT)),
                new Support(
                        on.test(HouseRule.ARTILLERY_ALLOTMENT),
                        on.test(HouseRule.FORWARD_OBSERVERS),
                        on.test(HouseRule.AIR_SUPPORT),
                        on.test(HouseRule.AIR_SAFETY),
                        on.test(HouseRule.INTERDICTION)),
                new ModifierRules(Stream.concat(StockModifierRules.ALL.stream(), clubRules.stream())
                        .filter(rule -> switches.settings().getOrDefault(rule.key(), false))
                        .toList()),
                on);
    }

    private static Command command(Predicate<Rule> on) {
        return new Command(
                on.test(BaseRule.OPSHEET_DELAY),
                on.test(BaseRule.OPSHEET_DISCIPLINE),
                on.test(HouseRule.NO_PRELIMINARY_IN_CONTACT),
                on.test(HouseRule.FAILURE_FIRST),
                !on.test(HouseRule.CONTACT_RETREAT),
                !on.test(HouseRule.MOVE_UNDER_CONTACT),
                on.test(HouseRule.SECRET_REINFORCEMENTS),
                on.test(CommandRule.ORDER_CARDS));
    }

    private static List<FireModifier> adding(List<FireModifier> some, FireModifier more) {
        return Stream.concat(some.stream(), Stream.of(more)).toList();
    }
}
