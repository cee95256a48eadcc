package fieldpost.systems.skirmish.rules;

import static fieldpost.systems.common.rules.StandingOpsheetSyntax.all;

import fieldpost.engine.map.Area;
import fieldpost.engine.orders.Grammar;
import fieldpost.engine.orders.Order;
import fieldpost.engine.orders.Slot;
import fieldpost.engine.orders.Slots;
import fieldpost.engine.orders.Syntax;
import fieldpost.engine.orders.Waypoint;
import fieldpost.systems.common.rules.MissionOrder;
import fieldpost.systems.common.rules.StandingOpsheetSyntax;
import fieldpost.systems.common.rules.SyntaxBook;
import java.util.List;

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
                    BOOK.from("weapon", Carry::new, ARMS).used(Syntax.Use.ONCE)),
            SectionSyntax::conduct);

    public static final Grammar GRAMMAR = new Grammar(List.of(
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
                all(clauses, Aim.class).map(Aim::targets).findFirst().orElse(Area.NONE));
    }
}
