package fieldpost.systems.platoon.rules.orders;

import static fieldpost.engine.orders.Syntax.Use.EXPECTED;
import static fieldpost.engine.orders.Syntax.Use.ONCE;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.orders.Condition;
import fieldpost.engine.orders.Slot;
import fieldpost.engine.orders.SlotValues;
import fieldpost.engine.orders.Slots;
import fieldpost.engine.orders.Syntax;
import fieldpost.engine.orders.Waypoint;
import fieldpost.systems.platoon.rules.OpsheetType;
import java.util.List;
import java.util.Objects;

/** How an opsheet is written. */
final class OpsheetSyntax {
    private static final Slot<String> NAME = Slots.name("Name");
    private static final Slot<OpsheetType> TYPE = Slots.choice("Type", List.of(OpsheetType.values()));
    private static final Slot<List<String>> WHO = Slots.units("Units or companies");
    private static final Slot<Area> AREA = Slots.area("Area");
    private static final Slot<List<Waypoint>> WAY = Slots.route("Hexes or places");
    private static final Slot<List<Waypoint>> GOAL = Slots.hexes("Hexes or places");
    private static final Slot<String> FALLBACK =
            Slots.name("Then take up").after("then").optional("");
    private static final Slot<List<Waypoint>> OWN_ROUTE =
            Slots.route("Own route").after("route").optional(List.of());
    private static final Slot<List<Waypoint>> OWN_GOAL =
            Slots.hexes("Own objective").after("objective").optional(List.of());
    private static final Slot<Area> COVERED =
            Slots.area("Ground to cover by fire").after("support").optional(Area.NONE);
    private static final Slot<Hex> HEX = Slots.hex("Hex");
    private static final Slot<Hex> WAITS_AT = Slots.hex("Waits at").after("at");
    private static final Slot<FirePolicy.When> WHEN = Slots.choice("Policy", List.of(FirePolicy.When.values()));
    private static final Slot<Integer> RANGE =
            Slots.number("Within hexes", 0, 99).optional();
    private static final Slot<Clause.OnContact.Then> THEN =
            Slots.choice("After three turns", List.of(Clause.OnContact.Then.values()));
    private static final Slot<String> NEIGHBOUR = Slots.formation("Formation");
    private static final Slot<Integer> TURNS =
            Slots.number("For at most (turns)", 1, 999).optional(0);
    private static final Slot<String> NOTE = Slots.text("Text");
    private static final Slot<Condition> IF = Slots.condition("Condition");

    static final Syntax START = Syntax.from("start", "Start a standby opsheet", Action.Start::new, NAME)
            .explained("It takes effect as soon as it is ripe.");
    static final Syntax CANCEL = Syntax.from("cancel", "Cancel", Action.Cancel::new, NAME)
            .withdrawing("opsheet", "request", "start", "declare-failure")
            .explained("Drops an opsheet that is still waiting, or a request.");
    static final Syntax DECLARE_FAILURE = Syntax.from(
                    "declare-failure", "Declare failure", Action.DeclareFailure::new, NAME)
            .onlyIn(Syntax.Time.BATTLE)
            .explained("The opsheet's units fall back along its failure route.");

    private static final Slot<Slots.Directed> ACTION = Slots.action(
                    "Action",
                    List.of(
                            Syntax.from("hold", "Hold", Action.Hold::new, TURNS)
                                    .explained("No advance while the condition is true."),
                            START,
                            CANCEL,
                            Syntax.of(
                                    "take-alternate", "Take the alternate route", values -> new Action.TakeAlternate()),
                            Syntax.of("commit-reserve", "Commit the reserve", values -> new Action.CommitReserve()),
                            Syntax.of("declare-failure", "Declare failure", values -> new Action.DeclareFailure("")),
                            Syntax.of(
                                    "fire",
                                    "Change fire policy",
                                    values -> new Action.ChangePolicy(policy(values)),
                                    WHEN,
                                    RANGE),
                            Syntax.of("hide", "Hide", values -> new Action.Hide(true)),
                            Syntax.of("unhide", "Come out of hiding", values -> new Action.Hide(false)),
                            SupportSyntax.ARTILLERY,
                            SupportSyntax.AIR))
            .after("then");

    private static final List<Syntax> CLAUSES = List.of(
            Syntax.from("units", "Units", Clause.Units::new, WHO).used(EXPECTED).explained("Who carries it out."),
            Syntax.from("zone", "Zone", Clause.Zone::new, AREA)
                    .used(EXPECTED)
                    .explained("The ground that they may use. It must not overlap a neighbour's."),
            Syntax.from("route", "Route", Clause.Route::new, WAY)
                    .used(EXPECTED)
                    .explained("Points to pass on the way. Leave it empty, and the staff finds one."),
            Syntax.from("objective", "Objective", Clause.Objective::new, GOAL)
                    .used(EXPECTED)
                    .explained("What to take, reach or hold."),
            Syntax.from("failure", "On failure", Clause.Failure::new, WAY, FALLBACK)
                    .used(EXPECTED)
                    .explained("The way back; its last hex is the rally point."),
            Syntax.from("preliminary", "Assembly area", Clause.Preliminary::new, HEX)
                    .used(EXPECTED)
                    .explained("Where to gather while it ripens, if anywhere."),
            Syntax.of("if", "Condition", OpsheetSyntax::trigger, IF, ACTION)
                    .explained("What the staff does by itself, and when."),
            Syntax.of("task", "Task", OpsheetSyntax::task, WHO, OWN_ROUTE, OWN_GOAL, COVERED)
                    .explained(
                            "Gives a company its own route or objective, or ground to cover by fire. With both, it covers the ground from the objective."),
            Syntax.of("fire", "Fire policy", values -> new Clause.Policy(policy(values)), WHEN, RANGE)
                    .used(ONCE)
                    .explained("When units open fire by themselves; free if left out."),
            Syntax.from("reserve", "Reserve", Clause.Reserve::new, WHO, WAITS_AT)
                    .explained("They wait until a condition commits them."),
            Syntax.from("alternate", "Alternate route", Clause.Alternate::new, WAY)
                    .used(ONCE)
                    .explained("Taken when a condition says so."),
            Syntax.of("standby", "Standby", values -> new Clause.Standby())
                    .used(ONCE)
                    .explained("It ripens, and then waits to be started."),
            Syntax.of("cautious", "Cautious", values -> new Clause.Cautious())
                    .used(ONCE)
                    .explained("Half speed, and no ambush."),
            Syntax.from("on-contact", "On contact", Clause.OnContact::new, THEN)
                    .used(ONCE)
                    .explained("What a move does after three turns halted by the enemy."),
            Syntax.from("pass-through", "Pass through", Clause.PassThrough::new, NEIGHBOUR)
                    .explained("Asks to cross a neighbour's zone."),
            Syntax.from("let-through", "Let through", Clause.LetThrough::new, NEIGHBOUR)
                    .explained("Lets a neighbour cross this zone."),
            Syntax.from("fire-into", "Fire into", Clause.FireInto::new, NEIGHBOUR, AREA)
                    .explained("Asks to fire into part of a neighbour's zone."),
            Syntax.from("allow-fire", "Allow fire", Clause.AllowFire::new, NEIGHBOUR, AREA)
                    .explained("Lets a neighbour fire into part of this zone."),
            CardSyntax.CLAUSE,
            Syntax.from("note", "Note", Clause.Note::new, NOTE).explained("For the referee to rule on."));

    static final Syntax OPSHEET = Syntax.from("opsheet", "Opsheet", Opsheet.Head::new, NAME, TYPE)
            .explained("A plan for some of your units. It stands until it is replaced or fails.")
            .opening(CLAUSES);

    private OpsheetSyntax() {}

    /** A range of -1 marks a "within" that lacks its number, for the staff to point out. */
    private static FirePolicy policy(SlotValues values) {
        return new FirePolicy(
                values.of(WHEN), values.find(RANGE).orElse(values.of(WHEN) == FirePolicy.When.WITHIN ? -1 : 0));
    }

    private static Clause task(SlotValues values) {
        return new Clause.Task(values.of(WHO), values.of(OWN_ROUTE), values.of(OWN_GOAL), values.of(COVERED));
    }

    private static Clause trigger(SlotValues values) {
        Slots.Directed directed = values.of(ACTION);
        String text = "if " + values.typed(IF) + " then " + values.typed(ACTION);
        return new Clause.Trigger(
                values.of(IF), Objects.requireNonNullElse(directed.company(), ""), (Action) directed.action(), text);
    }
}
