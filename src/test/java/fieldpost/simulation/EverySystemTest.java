package fieldpost.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import fieldpost.Fieldpost;
import fieldpost.engine.Appointment;
import fieldpost.engine.Battle;
import fieldpost.engine.Event;
import fieldpost.engine.GameSetup;
import fieldpost.engine.Resolution;
import fieldpost.engine.RuleSystems;
import fieldpost.engine.Ruling;
import fieldpost.engine.RulingClerk;
import fieldpost.engine.RulingTopic;
import fieldpost.engine.Truth;
import fieldpost.engine.dice.Seed;
import fieldpost.engine.map.Hex;
import fieldpost.engine.orders.Submission;
import fieldpost.engine.rules.RuleCatalogue;
import fieldpost.engine.rules.RuleSwitches;
import fieldpost.engine.rules.Working;
import fieldpost.engine.scenario.Scenario;
import fieldpost.engine.view.Contact;
import fieldpost.engine.view.GameResult;
import fieldpost.engine.view.OwnUnit;
import fieldpost.engine.view.Report;
import fieldpost.engine.view.ReturnedOpsheet;
import fieldpost.files.saves.Saves;
import fieldpost.files.yaml.ScenarioFile;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What must hold of every rule system. It is tried through the seam alone, on the system's shortest bundled scenario. */
class EverySystemTest {
    private static final int PAIRS = Integer.getInteger("pairs", 8);
    private static final int GAMES = Integer.getInteger("games", 2);
    private static final int TURNS = 6;

    static Stream<Named<String>> scenarios() {
        return Fieldpost.SYSTEMS.all().stream().map(system -> {
            RuleSystems alone = new RuleSystems(List.of(system));
            return Named.of(
                    system.key(),
                    ScenarioFile.bundledNames(alone).stream()
                            .map(name -> ScenarioFile.bundled(name, alone).orElseThrow())
                            .min(Comparator.comparingInt(String::length))
                            .orElseThrow());
        });
    }

    @ParameterizedTest
    @MethodSource("scenarios")
    void anEnemyThatIsNotPerceivedChangesNothingThatASideIsTold(String scenario) {
        List<TwinWorlds.Verdict> verdicts = IntStream.range(0, PAIRS)
                .mapToObj(seed -> TwinWorlds.of(scenario, seed).compare(battle -> List.of()))
                .toList();
        int turns =
                verdicts.stream().mapToInt(TwinWorlds.Verdict::turnsCompared).sum();
        System.out.printf(
                "Twin worlds of %s: %d pairs, %d discarded before their end, %d turns compared.%n",
                ScenarioFile.read(scenario, Fieldpost.SYSTEMS).system().key(),
                PAIRS,
                verdicts.stream().filter(TwinWorlds.Verdict::discarded).count(),
                turns);

        assertThat(verdicts).extracting(TwinWorlds.Verdict::leak).containsOnly("");
        assertThat(turns).isGreaterThanOrEqualTo(PAIRS);
    }

    @ParameterizedTest
    @MethodSource("scenarios")
    void aPlantedLeakIsCaught(String scenario) {
        Stream<String> leaks = IntStream.range(0, PAIRS)
                .mapToObj(seed -> TwinWorlds.of(scenario, seed))
                .map(twins -> twins.compare(battle -> {
                            int units = battle.view(twins.enemy())
                                    .vocabulary()
                                    .terms()
                                    .size();
                            return List.of(new Ruling(
                                    battle.clerk(List.of())
                                                    .onReport(twins.side())
                                                    .get(0)
                                                    .text() + " Spies count " + units,
                                    "A leak."));
                        })
                        .leak());

        assertThat(leaks.filter(leak -> !leak.isEmpty()).findFirst())
                .get()
                .asString()
                .contains("Spies count");
    }

    @ParameterizedTest
    @MethodSource("scenarios")
    void randomGamesStaySoundAndPlayOnFromTheirSaves(String scenario) {
        GameSetup<?> usual = ScenarioFile.read(scenario, Fieldpost.SYSTEMS);
        RuleCatalogue catalogue = usual.system().catalogue();
        for (int seed = 0; seed < GAMES; seed++) {
            Random random = new Random(seed);
            RuleSwitches rules = Stream.generate(() ->
                            catalogue.switches(rule -> usual.scenario().rules().isOn(rule) != (random.nextInt(5) == 0)))
                    .filter(switches -> catalogue.conflicts(switches).isEmpty())
                    .findFirst()
                    .orElseThrow();
            play(usual.with(rules).deploy(Seed.ofPhrase("random " + seed), List.of()), random);
        }
    }

    private static void play(Battle<?> start, Random random) {
        Battle<?> battle = start;
        GameResult result = null;
        for (int turn = 0; result == null; turn++) {
            assertThat(turn).as("the referee has ended the game").isLessThanOrEqualTo(TURNS);
            for (Scenario.Side side : battle.setup().scenario().sides()) {
                Appointment.Manner manner = Appointment.Manner.values()[turn % Appointment.Manner.values().length];
                assertThat(ComputerSide.errors(battle, side.id(), turn, manner))
                        .as("were the computer to take over")
                        .isEmpty();
            }
            RandomOrders players = new RandomOrders(battle, random);
            List<Submission> orders = players.forTurn(turn);
            List<Ruling> rulings =
                    List.of(turn == TURNS ? new Ruling(Ruling.END.keyword(), "Enough.") : players.ruling());
            Battle.Turn<?> played = battle.resolve(orders, rulings);
            Battle<?> resumed = Saves.resume(battle.setup(), Saves.write(battle.state()), battle.luck());

            assertThat(Saves.write(resumed.resolve(orders, rulings).resolution()))
                    .isEqualTo(Saves.write(played.resolution()));
            audit(played.resolution(), battle.setup());
            battle = played.next();
            result = played.resolution().truth().result();
            assertThat(Saves.resume(battle.setup(), Saves.write(battle.state()), battle.luck())
                            .truth()
                            .result())
                    .isEqualTo(result);
        }
    }

    private static void audit(Resolution<?> turn, GameSetup<?> setup) {
        Truth truth = turn.truth();
        for (Truth.Force force : truth.forces()) {
            Report report = turn.reportFor(force.side());
            List<Hex> enemies = truth.forces().stream()
                    .filter(other -> !other.equals(force))
                    .flatMap(other -> other.units().stream())
                    .map(OwnUnit::hex)
                    .toList();
            assertThat(report.units()).isEqualTo(force.units()).allSatisfy(unit -> {
                assertThat(unit.steps()).isBetween(1, unit.fullSteps());
                assertThat(setup.scenario().map().grid().contains(unit.hex())).isTrue();
            });
            assertThat(report.contacts()).extracting(Contact::id).doesNotHaveDuplicates();
            assertThat(report.contacts().stream().filter(Contact::current).map(Contact::hex))
                    .allMatch(hex -> enemies.stream().anyMatch(enemy -> enemy.distanceTo(hex) <= TwinWorlds.SPREAD));
            assertThat(report.result()).isEqualTo(truth.result());
        }
        assertThat(truth.events().stream()
                        .map(Event::working)
                        .filter(Objects::nonNull)
                        .map(Working::rule))
                .allMatch(rule -> setup.system().catalogue().find(rule).isPresent());
    }

    @ParameterizedTest
    @MethodSource("scenarios")
    void theRefereeCanReturnAnOpsheet(String scenario) {
        GameSetup<?> setup = ScenarioFile.read(scenario, Fieldpost.SYSTEMS);
        Battle<?> battle = setup.deploy(Seed.ofPhrase("return"), List.of());
        List<Submission> orders = setup.scenario().stockOrders().forTurn(0);
        String side = setup.scenario().seat(orders.get(0).seat()).orElseThrow().side();
        RulingClerk clerk = battle.clerk(List.of());
        RulingTopic opsheet = clerk.matters(side, orders.subList(0, 1)).stream()
                .filter(matter -> matter.kind() == RulingTopic.Kind.OPSHEET)
                .findFirst()
                .orElseThrow();
        var back = new ReturnedOpsheet(opsheet.seat(), opsheet.title(), "Think again.");
        var ruling = new Ruling(clerk.returning(back).orElseThrow().text(), "Too bold.");

        assertThat(clerk.returnedBy(ruling)).contains(back);
        assertThat(Saves.write(
                        battle.resolve(orders, List.of(ruling)).resolution().reportFor(side)))
                .contains("Think again.");
    }
}
