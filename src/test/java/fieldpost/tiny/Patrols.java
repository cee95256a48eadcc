package fieldpost.tiny;

import fieldpost.engine.Appointment;
import fieldpost.engine.ComputerOrders;
import fieldpost.engine.RehearsalUmpire;
import fieldpost.engine.RuleSystem;
import fieldpost.engine.Ruling;
import fieldpost.engine.Umpire;
import fieldpost.engine.map.Hex;
import fieldpost.engine.orders.Grammar;
import fieldpost.engine.orders.Order;
import fieldpost.engine.orders.Slot;
import fieldpost.engine.orders.Slots;
import fieldpost.engine.orders.Submission;
import fieldpost.engine.orders.Syntax;
import fieldpost.engine.rules.Rule;
import fieldpost.engine.rules.RuleCatalogue;
import fieldpost.engine.scenario.Scenario;
import fieldpost.engine.scenario.ScenarioEntry;
import fieldpost.engine.scenario.ScenarioKey;
import fieldpost.engine.scenario.ScenarioKeys;
import fieldpost.engine.view.SideView;
import fieldpost.engine.view.StrengthUnit;
import fieldpost.engine.wording.Words;
import fieldpost.files.TextFile;
import java.util.List;
import java.util.stream.Stream;

/** A rule system that exists only to show that nothing shared knows about platoons: patrols walk, and see two hexes. */
public final class Patrols extends RuleSystem<Patrols.State> {
    public static final Rule STRIDE = Rule.of(
            "stride",
            Words.verbatim("Stride"),
            Rule.Standing.FIXED,
            Words.verbatim("A patrol walks up to 3 hexes a turn."));
    public static final Rule LANTERNS = Rule.of(
                    "lanterns",
                    Words.verbatim("Lanterns"),
                    Rule.Standing.FULL,
                    Words.verbatim("A patrol sees 4 hexes."))
            .otherwise(Words.verbatim("It sees 2."));

    private static final Slot<String> WHO = Slots.unit("Patrol");
    private static final Slot<Hex> WHERE = Slots.hex("Hex").after("to");

    public record Patrol(String side, String formation, String id, Hex hex) {}

    /** The turn is the next to be played. */
    public record State(int turn, List<Patrol> patrols) {}

    record Walk(String patrol, Hex hex) implements Order {}

    /** Further rules stand in the catalogue, and do nothing. */
    public Patrols(Rule... further) {
        super("patrols", 60, StrengthUnit.STEPS, catalogueWith(further), walks(), endOnly(), keys(), State.class);
    }

    public static String scenario() {
        return TextFile.bundled("systems/patrols/scenarios/night-watch.yaml").orElseThrow();
    }

    private static RuleCatalogue catalogueWith(Rule... further) {
        List<Rule> rules =
                Stream.concat(Stream.of(STRIDE, LANTERNS), Stream.of(further)).toList();
        return new RuleCatalogue(List.of(
                new RuleCatalogue.Chapter(Words.verbatim("Patrols"), Words.verbatim("Made for the tests."), rules)));
    }

    private static Grammar walks() {
        Syntax walk = Syntax.of(
                        "walk",
                        Words.verbatim("Walk"),
                        values -> new Walk(values.of(WHO), values.of(WHERE)),
                        WHO,
                        WHERE)
                .explained(Words.verbatim("Send a patrol to a hex."));
        return new Grammar(List.of(new Grammar.Section("Patrols", Grammar.Writer.FORMATION, List.of(walk))));
    }

    private static Grammar endOnly() {
        return new Grammar(List.of(new Grammar.Section("The game", Grammar.Writer.REFEREE, List.of(Ruling.END))));
    }

    private static ScenarioKeys keys() {
        return new ScenarioKeys(
                List.of(),
                List.of(),
                List.of(),
                List.of(
                        ScenarioKey.of("id", "Id", ScenarioKey.Kind.ID).needed(),
                        ScenarioKey.of("hex", "Hex", ScenarioKey.Kind.HEX).needed()),
                List.of(),
                List.of());
    }

    @Override
    public Umpire<State> umpire(Scenario scenario) {
        return new PatrolUmpire(this, scenario);
    }

    @Override
    public RehearsalUmpire rehearsal(SideView view, List<Submission> orders, ScenarioEntry defaults) {
        return new PatrolRehearsal((PatrolView) view, orders);
    }

    @Override
    public ComputerOrders command(SideView view, Appointment appointment) {
        return PatrolCommander.of((PatrolView) view)
                .map(commander -> commander.command((PatrolView) view, appointment))
                .orElse(new ComputerOrders(
                        List.of("I keep " + appointment.seat().name() + " where it is."), ""));
    }
}
