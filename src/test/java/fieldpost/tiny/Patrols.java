package fieldpost.tiny;

import fieldpost.engine.Entry;
import fieldpost.engine.Key;
import fieldpost.engine.RuleSystem;
import fieldpost.engine.Ruling;
import fieldpost.engine.SandTable;
import fieldpost.engine.Scenario;
import fieldpost.engine.ScenarioKeys;
import fieldpost.engine.Umpire;
import fieldpost.fog.SideView;
import fieldpost.format.TextFile;
import fieldpost.map.Hex;
import fieldpost.orders.Grammar;
import fieldpost.orders.Order;
import fieldpost.orders.Slot;
import fieldpost.orders.Slots;
import fieldpost.orders.Submission;
import fieldpost.orders.Syntax;
import fieldpost.rulebook.Catalogue;
import fieldpost.rulebook.Rule;
import java.util.List;
import java.util.stream.Stream;

/** A rule system that exists only to show that nothing shared knows about platoons: patrols walk, and see two hexes. */
public final class Patrols implements RuleSystem<Patrols.State> {
    public static final Rule STRIDE =
            Rule.of("stride", "Stride", Rule.Standing.FIXED, "A patrol walks up to 3 hexes a turn.");
    public static final Rule LANTERNS = Rule.of("lanterns", "Lanterns", Rule.Standing.FULL, "A patrol sees 4 hexes.")
            .otherwise("It sees 2.");

    private static final Slot<String> WHO = Slots.unit("Patrol");
    private static final Slot<Hex> WHERE = Slots.hex("Hex").after("to");

    public record Patrol(String side, String formation, String id, Hex hex) {}

    /** The turn is the next to be played. */
    public record State(int turn, List<Patrol> patrols) {}

    record Walk(String patrol, Hex hex) implements Order {}

    private final List<Rule> rules;

    /** Further rules stand in the catalogue, and do nothing. */
    public Patrols(Rule... further) {
        rules = Stream.concat(Stream.of(STRIDE, LANTERNS), Stream.of(further)).toList();
    }

    public static String scenario() {
        return TextFile.bundled("systems/patrols/scenarios/night-watch.yaml").orElseThrow();
    }

    @Override
    public String key() {
        return "patrols";
    }

    @Override
    public int minutesPerTurn() {
        return 60;
    }

    @Override
    public Catalogue catalogue() {
        return new Catalogue(List.of(new Catalogue.Chapter("Patrols", "Made for the tests.", rules)));
    }

    @Override
    public Grammar orders() {
        Syntax walk = Syntax.of("walk", "Walk", values -> new Walk(values.of(WHO), values.of(WHERE)), WHO, WHERE)
                .explained("Send a patrol to a hex.");
        return new Grammar(List.of(new Grammar.Section("Patrols", Grammar.Writer.FORMATION, List.of(walk))));
    }

    @Override
    public Grammar rulings() {
        return new Grammar(List.of(new Grammar.Section("The game", Grammar.Writer.REFEREE, List.of(Ruling.END))));
    }

    @Override
    public ScenarioKeys scenarioKeys() {
        return new ScenarioKeys(
                List.of(),
                List.of(),
                List.of(),
                List.of(
                        Key.of("id", "Id", Key.Kind.ID).needed(),
                        Key.of("hex", "Hex", Key.Kind.HEX).needed()),
                List.of());
    }

    @Override
    public Class<State> stateType() {
        return State.class;
    }

    @Override
    public Umpire<State> umpire(Scenario scenario) {
        return new PatrolUmpire(this, scenario);
    }

    @Override
    public SandTable sandTable(SideView view, List<Submission> orders, Entry defaults) {
        return new PatrolSandTable((PatrolView) view, orders);
    }
}
