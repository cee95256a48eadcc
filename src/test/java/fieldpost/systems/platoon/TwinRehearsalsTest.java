package fieldpost.systems.platoon;

import static org.assertj.core.api.Assertions.assertThat;

import fieldpost.Fieldpost;
import fieldpost.engine.Battle;
import fieldpost.engine.GameSetup;
import fieldpost.engine.dice.DiceSource;
import fieldpost.engine.dice.Seed;
import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.orders.Submission;
import fieldpost.engine.scenario.ScenarioEntry;
import fieldpost.engine.scenario.Seat;
import fieldpost.engine.view.PencilledEnemy;
import fieldpost.engine.view.RehearsalScene;
import fieldpost.files.saves.Saves;
import fieldpost.files.yaml.ScenarioFile;
import fieldpost.files.yaml.YamlReader;
import fieldpost.simulation.ScriptedGame;
import fieldpost.simulation.rehearsal.Rehearsal;
import fieldpost.simulation.rehearsal.RehearsalSummary;
import fieldpost.simulation.rehearsal.RehearsalTally;
import fieldpost.systems.platoon.umpire.battlefield.BattleState;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The twin-world test for rehearsals: whatever the enemy really has, a side that knows the same is told the same. */
class TwinRehearsalsTest {
    private static final int WORLDS = Integer.getInteger("twins", 12);
    private static final List<Pair> PAIRS =
            IntStream.rangeClosed(1, WORLDS).mapToObj(Pair::of).toList();

    /** Blue knows the same in both, and all else differs: the enemy, the referee's secrets and the seed. */
    private record Pair(Battle<?> plain, Battle<?> other, List<Submission> orders, String unusedType) {
        static Pair of(int number) {
            RandomBattle random = new RandomBattle(number);
            GameSetup<?> setup = ScenarioFile.read(random.scenario(""), Fieldpost.SYSTEMS);
            ScriptedGame match =
                    new ScriptedGame(setup, setup.scenario().orders(random.orders()), Seed.ofPhrase("one " + number));
            match.playTo(number % 5 - 1);
            BattleState state = (BattleState) match.battle().state();
            BattleState.Force blue = state.forces().get(0);
            List<String> own = blue.knowledge().roster().units().stream()
                    .map(unit -> unit.badge().type())
                    .toList();
            String unused = Stream.of(
                            "heavy-tank",
                            "medium-tank",
                            "light-tank",
                            "armoured-car",
                            "mg-section",
                            "mortar",
                            "pioneer-platoon",
                            "infantry-gun")
                    .filter(type -> !own.contains(type))
                    .findFirst()
                    .orElseThrow();
            GameSetup<?> another = withAnotherEnemy(random, unused);
            Seed seed = Seed.ofPhrase("other " + number);
            SortedMap<String, Integer> late = new TreeMap<>();
            blue.knowledge()
                    .roster()
                    .units()
                    .forEach(unit -> late.put(unit.badge().id(), 9));
            BattleState grafted = new BattleState(
                    state.turn(),
                    List.of(
                            new BattleState.Force(
                                    blue.knowledge(),
                                    new BattleState.Sightings(new TreeMap<>(), new TreeMap<>(), new TreeSet<>(), 77),
                                    new BattleState.Secrets(late, List.of(), new TreeMap<>()),
                                    Area.NONE),
                            ((BattleState) another.deploy(seed, List.of()).state())
                                    .forces()
                                    .get(1)),
                    List.of(new BattleState.Smoke(new Hex(9, 9), 99, "green")),
                    new TreeMap<>(),
                    List.of(),
                    List.of(),
                    null);
            List<Submission> orders = match.orders().stream()
                    .filter(sent -> List.of("first", "second").contains(sent.seat()))
                    .toList();
            return new Pair(match.battle(), Saves.resume(another, Saves.write(grafted), seed), orders, unused);
        }

        private static GameSetup<?> withAnotherEnemy(RandomBattle random, String unused) {
            String blueSide = random.scenario("")
                    .substring(0, random.scenario("").indexOf("  - id: red"))
                    .replace("side: red", "side: green");
            return ScenarioFile.read(blueSide + """
                      - id: green
                        base: 2801
                        briefing: Wait.
                        minefields: 0901-1116
                        sorties: 9
                        batteries: [{id: heavy, calibre: 210}]
                        formations:
                          - {id: horde, deploy: 2501-2816, units: [{id: h1, type: secret-weapon}, {id: h2, type: %s, hex: 2808}]}
                    unit-types:
                      secret-weapon: {kind: vehicle, steps: 1, firepower: 30, gun: 9, range: 30, mp: 30}
                      %s: {firepower: 40, range: 30, armour: 9}
                    orders: |
                      seat horde
                      turn 1
                      artillery all 0404 he
                    """.formatted(unused, unused), Fieldpost.SYSTEMS);
        }

        List<PencilledEnemy> pencilled() {
            return List.of(
                    new PencilledEnemy("rifle-platoon", 8, "dug-in", new Hex(12, 4), null),
                    new PencilledEnemy(unusedType, 2, "moving", new Hex(12, 12), new Hex(1, 4)));
        }

        RehearsalTally rehearse(Battle<?> battle) {
            var rehearsal = new Rehearsal(
                    new Seat("blue", "Blue", "blue"), orders, new Rehearsal.Suppositions(pencilled(), List.of(), 6, 1));
            return rehearsal.runs(battle.setup().system(), battle.view("blue")).apply(0);
        }

        boolean differsWith(Function<Battle<?>, ScenarioEntry> types, Function<Battle<?>, DiceSource> luck) {
            Function<Battle<?>, List<RehearsalScene>> play = battle -> battle.setup()
                    .system()
                    .rehearsal(battle.view("blue"), orders, types.apply(battle))
                    .play(List.of(), pencilled(), 4, luck.apply(battle));
            return !play.apply(plain).equals(play.apply(other));
        }
    }

    @Test
    void aRehearsalIsTheSameToTheByteWhateverTheEnemyHas() {
        int bloody = 0;
        for (Pair pair : PAIRS) {
            RehearsalTally tally = pair.rehearse(pair.plain());
            assertThat(Saves.write(pair.rehearse(pair.other())))
                    .as("world %d", PAIRS.indexOf(pair) + 1)
                    .isEqualTo(Saves.write(tally));
            bloody += Integer.signum(new RehearsalSummary(tally).losses().most());
        }
        assertThat(bloody).as("rehearsals with a fight").isGreaterThan(WORLDS / 2);
    }

    @Test
    void plantedLeaksAreCaught() {
        ScenarioEntry standard = YamlReader.read("the defaults", ScenarioFile.defaults(new Platoon()));
        Seed dice = Seed.ofPhrase("its own");

        assertThat(PAIRS.get(0).differsWith(battle -> standard, battle -> dice)).isFalse();
        assertThat(PAIRS.stream()
                        .anyMatch(pair -> pair.differsWith(
                                battle -> battle.setup().scenario().source(), battle -> dice)))
                .as("the scenario's unit types")
                .isTrue();
        assertThat(PAIRS.stream().anyMatch(pair -> pair.differsWith(battle -> standard, Battle::luck)))
                .as("the game's dice")
                .isTrue();
    }
}
