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
import fieldpost.systems.common.rules.SyntaxBook;
import fieldpost.systems.platoon.rules.OpsheetType;
import fieldpost.systems.platoon.rules.UnitKind;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** How an opsheet is written. */
final class OpsheetSyntax {
    private static final SyntaxBook BOOK = new SyntaxBook("platoon");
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
            Slots.number("Within hexes", "HEXES", 0, 99).optional();
    private static final Slot<Clause.OnContact.Then> THEN =
            Slots.choice("After three turns", List.of(Clause.OnContact.Then.values()));
    private static final Slot<String> NEIGHBOUR = Slots.formation("Formation");
    private static final Slot<Integer> TURNS =
            Slots.number("For at most (turns)", "NUMBER", 1, 999).optional(0);
    private static final Slot<String> NOTE = Slots.text("Text");
    private static final Slot<Condition> IF = Slots.condition(
            "Condition",
            Stream.of(UnitKind.values()).map(UnitKind::key).toList(),
            List.of(SupportSyntax.CALL_ARTILLERY, SupportSyntax.CALL_AIR));

    static final Syntax START = BOOK.from("start", Action.Start::new, NAME);
    static final Syntax CANCEL =
            BOOK.from("cancel", Action.Cancel::new, NAME).withdrawing("opsheet", "request", "start", "declare-failure");
    static final Syntax DECLARE_FAILURE =
            BOOK.from("declare-failure", Action.DeclareFailure::new, NAME).onlyIn(Syntax.Time.BATTLE);

    private static final Slot<Slots.Directed> ACTION = Slots.action(
                    "Action",
                    List.of(
                            BOOK.from("hold", Action.Hold::new, TURNS),
                            START,
                            CANCEL,
                            BOOK.of("take-alternate", values -> new Action.TakeAlternate()),
                            BOOK.of("commit-reserve", values -> new Action.CommitReserve()),
                            BOOK.of("declare-failure.action", values -> new Action.DeclareFailure("")),
                            BOOK.of("fire.action", values -> new Action.ChangePolicy(policy(values)), WHEN, RANGE),
                            BOOK.of("hide", values -> new Action.Hide(true)),
                            BOOK.of("unhide", values -> new Action.Hide(false)),
                            BOOK.of("dig", values -> new Action.Dig()),
                            BOOK.from("smoke", Action.Smoke::new, HEX),
                            BOOK.from("task.action", Action.TakeTask::new, OWN_ROUTE, OWN_GOAL, COVERED),
                            SupportSyntax.CALL_ARTILLERY,
                            SupportSyntax.CALL_AIR))
            .after("then");

    private static final List<Syntax> CLAUSES = List.of(
            BOOK.from("units", Clause.Units::new, WHO).used(EXPECTED),
            BOOK.from("zone", Clause.Zone::new, AREA).used(EXPECTED),
            BOOK.from("route", Clause.Route::new, WAY).used(EXPECTED),
            BOOK.from("objective", Clause.Objective::new, GOAL).used(EXPECTED),
            BOOK.from("failure", Clause.Failure::new, WAY, FALLBACK).used(EXPECTED),
            BOOK.from("preliminary", Clause.Preliminary::new, HEX).used(EXPECTED),
            BOOK.of("if", OpsheetSyntax::trigger, IF, ACTION),
            BOOK.of("task", OpsheetSyntax::task, WHO, OWN_ROUTE, OWN_GOAL, COVERED),
            BOOK.of("fire", values -> new Clause.Policy(policy(values)), WHEN, RANGE)
                    .used(ONCE),
            BOOK.from("reserve", Clause.Reserve::new, WHO, WAITS_AT),
            BOOK.from("alternate", Clause.Alternate::new, WAY).used(ONCE),
            BOOK.of("standby", values -> new Clause.Standby()).used(ONCE),
            BOOK.of("cautious", values -> new Clause.Cautious()).used(ONCE),
            BOOK.from("on-contact", Clause.OnContact::new, THEN).used(ONCE),
            BOOK.from("pass-through", Clause.PassThrough::new, NEIGHBOUR),
            BOOK.from("let-through", Clause.LetThrough::new, NEIGHBOUR),
            BOOK.from("fire-into", Clause.FireInto::new, NEIGHBOUR, AREA),
            BOOK.from("allow-fire", Clause.AllowFire::new, NEIGHBOUR, AREA),
            CardSyntax.CLAUSE,
            BOOK.from("note", Clause.Note::new, NOTE));

    static final Syntax OPSHEET =
            BOOK.from("opsheet", Opsheet.Head::new, NAME, TYPE).opening(CLAUSES);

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
