package fieldpost.systems.skirmish.rules;

import static fieldpost.systems.common.rules.StandingOpsheetSyntax.all;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.orders.Condition;
import fieldpost.engine.orders.Grammar;
import fieldpost.engine.orders.Names;
import fieldpost.engine.orders.Order;
import fieldpost.engine.orders.Slot;
import fieldpost.engine.orders.SlotValues;
import fieldpost.engine.orders.Slots;
import fieldpost.engine.orders.Syntax;
import fieldpost.engine.orders.Waypoint;
import fieldpost.systems.common.rules.MissionOrder;
import fieldpost.systems.common.rules.StandingOpsheetSyntax;
import fieldpost.systems.common.rules.SyntaxBook;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What commanders may write. */
public final class SectionSyntax {
    private static final SyntaxBook BOOK = new SyntaxBook("skirmish");
    private static final Slot<SectionConduct.Mission> MISSION =
            Slots.choice("Mission", List.of(SectionConduct.Mission.values()));
    private static final Slot<Drill> DRILL = Slots.choice("Order", List.of(Drill.values()));
    private static final Slot<SectionConduct.Arms> ARMS = Slots.choice("Weapon", List.of(SectionConduct.Arms.values()));
    private static final Slot<Integer> RANGE =
            Slots.number("Hexes", "HEXES", 1, SectionConduct.ANY_RANGE).after("within");
    private static final Slot<List<Waypoint>> TARGETS = Slots.hexes("Hexes or places");
    private static final Slot<String> SECTION = Slots.unit("Section");
    private static final Slot<String> NAME = Slots.text("His name").optional("");

    private static final Slot<Hex> AT = Slots.hex("Hex").after("at");
    private static final Slot<Drill> STANDS_IN = DRILL.optional();
    private static final Slot<Boolean> HIDDEN = Slots.flag("Hidden", "hidden");
    private static final Slot<Hex> REFUGE = Slots.hex("Hex").optional();
    private static final Slot<Integer> TURNS =
            Slots.number("For at most (turns)", "NUMBER", 1, 999).optional(0);

    public static final List<String> ENEMY_KINDS =
            Stream.of(SectionType.Arm.values()).map(Names::of).toList();

    private static final Slot<Condition> IF = Slots.condition("Condition", ENEMY_KINDS, List.of());
    private static final Slot<Slots.Directed> THEN = Slots.action(
                    "Action",
                    List.of(
                            BOOK.from("hold", SectionResponse.Hold::new, TURNS),
                            BOOK.of(
                                    "fall-back",
                                    values -> new SectionResponse.FallBack(
                                            values.find(REFUGE).orElse(null)),
                                    REFUGE),
                            BOOK.from("objective.action", SectionResponse.MakeFor::new, TARGETS),
                            BOOK.from("mission.action", SectionResponse.ChangeMission::new, MISSION),
                            BOOK.of("charge", values -> new SectionResponse.Charge()),
                            BOOK.from(
                                    "fire.action", SectionResponse.Fire::new, RANGE.optional(SectionConduct.ANY_RANGE)),
                            BOOK.of("hold-fire", values -> new SectionResponse.Fire(0)),
                            BOOK.from("order.action", SectionResponse.Form::new, DRILL)))
            .after("then");

    /** The drill is null for the one that the scenario gives. */
    public record Deploy(String section, Hex hex, @Nullable Drill drill, boolean hidden) implements Order {}

    private record Task(SectionConduct.Mission mission) implements Order {}

    /** The order in which an opsheet’s sections are to stand. */
    public record Form(Drill drill) implements Order {}

    private record Carry(SectionConduct.Arms arms) implements Order {}

    private record OpenFire(int range) implements Order {}

    private record Aim(Area targets) implements Order {}

    private record Charge() implements Order {}

    /** The name is empty if none was given. */
    public record Hero(String section, String name) implements Order {}

    public static final StandingOpsheetSyntax<SectionConduct> FORM = new StandingOpsheetSyntax<>(
            SkirmishRule.ORDERS,
            List.of(
                    BOOK.from("mission", Task::new, MISSION).used(Syntax.Use.EXPECTED),
                    BOOK.from("order", Form::new, DRILL)
                            .under(SkirmishRule.LINE)
                            .used(Syntax.Use.ONCE),
                    BOOK.from("fire", OpenFire::new, RANGE).used(Syntax.Use.ONCE),
                    BOOK.of("hold-fire", values -> new OpenFire(0)).used(Syntax.Use.ONCE),
                    BOOK.from("target", places -> new Aim(Waypoint.union(places)), TARGETS)
                            .used(Syntax.Use.ONCE),
                    BOOK.of("charge", values -> new Charge()).used(Syntax.Use.ONCE),
                    BOOK.from("weapon", Carry::new, ARMS).used(Syntax.Use.ONCE),
                    BOOK.of("if", SectionSyntax::trigger, IF, THEN)),
            SectionSyntax::conduct);

    public static final Grammar GRAMMAR = new Grammar(List.of(
            new Grammar.Section(
                    "Set-up",
                    Grammar.Writer.DEPLOYING,
                    List.of(BOOK.of("deploy", SectionSyntax::deploy, SECTION, AT, STANDS_IN, HIDDEN))),
            FORM.section(),
            MissionOrder.SECTION,
            new Grammar.Section(
                    "Hero",
                    Grammar.Writer.ANY_COMMANDER,
                    List.of(BOOK.from("hero", Hero::new, SECTION, NAME)
                            .under(SkirmishRule.HEROES)
                            .onlyIn(Syntax.Time.OPENING)
                            .used(Syntax.Use.ONCE)))));

    private SectionSyntax() {}

    private static SectionConduct conduct(List<Order> clauses) {
        return new SectionConduct(
                all(clauses, Task.class).map(Task::mission).findFirst().orElse(SectionConduct.Mission.ATTACK),
                all(clauses, OpenFire.class).mapToInt(OpenFire::range).min().orElse(SectionConduct.ANY_RANGE),
                clauses.contains(new Charge()),
                all(clauses, Form.class).map(Form::drill).findFirst().orElse(null),
                all(clauses, Carry.class).map(Carry::arms).findFirst().orElse(null),
                all(clauses, Aim.class).map(Aim::targets).findFirst().orElse(Area.NONE),
                all(clauses, SectionTrigger.class).toList());
    }

    private static Order deploy(SlotValues values) {
        return new Deploy(
                values.of(SECTION),
                values.of(AT),
                values.find(STANDS_IN).orElse(null),
                values.find(HIDDEN).isPresent());
    }

    private static Order trigger(SlotValues values) {
        Slots.Directed directed = values.of(THEN);
        return new SectionTrigger(
                values.of(IF),
                Objects.requireNonNullElse(directed.company(), ""),
                (SectionResponse) directed.action(),
                "if " + values.typed(IF) + " then " + values.typed(THEN));
    }
}
