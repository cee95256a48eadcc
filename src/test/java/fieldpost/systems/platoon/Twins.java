package fieldpost.systems.platoon;

import static java.util.stream.Collectors.joining;

import fieldpost.Fieldpost;
import fieldpost.engine.Battle;
import fieldpost.engine.Event;
import fieldpost.engine.GameSetup;
import fieldpost.engine.Resolution;
import fieldpost.engine.Truth;
import fieldpost.engine.dice.Seed;
import fieldpost.engine.map.Area;
import fieldpost.engine.view.OwnUnit;
import fieldpost.engine.view.Report;
import fieldpost.engine.wording.Language;
import fieldpost.engine.wording.Words;
import fieldpost.files.json.ContractJson;
import fieldpost.files.saves.Saves;
import fieldpost.files.yaml.ScenarioFile;
import fieldpost.render.report.ReportPostscript;
import fieldpost.render.report.SeatReport;
import fieldpost.simulation.ComputerSide;
import fieldpost.systems.platoon.umpire.battlefield.BattleState;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Two games that differ only in some red ghosts, near or far, with orders of their own, and in some red minefields. Until Blue perceives a ghost or
 * is touched by one, all that it is told must be the same in both.
 */
record Twins(
        GameSetup<?> setup,
        GameSetup<?> hauntedSetup,
        List<Resolution<?>> plain,
        List<Resolution<?>> haunted,
        int comparableTurns) {
    /** Both games stop when they can no longer be compared, but so many of the first haunted ones go on to their end. */
    static final int PLAYED_OUT = 20;

    static Twins of(long number) {
        RandomBattle battle = new RandomBattle(number);
        Random random = new Random(number);
        List<String> lairs = new ArrayList<>(battle.lairs());
        Collections.shuffle(lairs, random);
        boolean isFar = number % 3 == 0;
        if (isFar) {
            lairs = List.of("2703", "2808");
        }
        String ghosts = """
                {id: ghosts, units: [{id: ghost1, type: rifle-platoon, hex: %s}, {id: ghost2, type: observer, hex: %s},\
                 {id: ghost3, type: medium-tank, hex: 2816, arrives: %d}]}""".formatted(lairs.get(0), lairs.get(1), 1 + random.nextInt(isFar ? 5 : 25));
        // They have no zone to be in anyone's way, and so change none of Red's other orders.
        String theirOrders =
                "seat ghosts\nturn 0\nunit ghost1 hide\nturn 2\nunit ghost2 move %s\nunit ghost2 mode fire\nturn 4\nunit ghost1 mode move\nunit ghost1 mode fire\n"
                        .formatted(isFar ? "2715" : battle.nextTo(lairs.get(1)));
        String minefields = Stream.generate(
                        () -> RandomBattle.label(9 + random.nextInt(12), 1 + random.nextInt(RandomBattle.ROWS)))
                .limit(isFar ? 0 : 4)
                .collect(joining(" "));
        GameSetup<?> setup = ScenarioFile.read(battle.scenario(""), Fieldpost.SYSTEMS);
        GameSetup<?> haunted = ScenarioFile.read(battle.scenario(ghosts, minefields), Fieldpost.SYSTEMS);
        Seed seed = Seed.ofPhrase("twins " + number);
        var plainGame = new RandomGame(setup, battle.orders(), seed);
        var hauntedGame = new RandomGame(haunted, battle.orders() + theirOrders, seed);
        List<Resolution<?>> one = new ArrayList<>();
        List<Resolution<?>> other = new ArrayList<>();
        int comparable = 0;
        while (plainGame.hasNext() && comparable == one.size()) {
            one.add(plainGame.next());
            other.add(hauntedGame.next());
            comparable += canCompare(one, other, comparable) ? 1 : 0;
        }
        while (number <= PLAYED_OUT && hauntedGame.hasNext()) {
            other.add(hauntedGame.next());
        }
        return new Twins(setup, haunted, one, other, comparable);
    }

    /**
     * Whether one more turn can be compared. That is settled from the truth alone, never from the reports: it ends when a ghost
     * is spotted, fires, cuts wire or is fought, or when Red, who knows of its ghosts and what they see, is the first to act
     * differently. If Blue is the first, that is a leak, and the turn is compared.
     */
    private static boolean canCompare(List<Resolution<?>> plain, List<Resolution<?>> haunted, int turn) {
        List<Event> events = haunted.get(turn).truth().events();
        List<Event> one = shared(plain.get(turn).truth().events());
        List<Event> other = shared(events);
        int same = 0;
        while (same < Math.min(one.size(), other.size()) && one.get(same).equals(other.get(same))) {
            same++;
        }
        boolean redDiffers = Stream.concat(
                        one.stream().skip(same).limit(1),
                        other.stream().skip(same).limit(1))
                .anyMatch(event -> event.side().equals("red"));
        return !redDiffers
                && !meetsGhostMines(plain, haunted, turn)
                && events.stream().noneMatch(event -> touchesBlue(event, events));
    }

    /** Whether Blue enters, sweeps or begins in a hex that only the haunted world has mined. */
    private static boolean meetsGhostMines(List<Resolution<?>> plain, List<Resolution<?>> haunted, int turn) {
        Area ghostly = redMines(haunted.get(Math.max(0, turn - 1))).minus(redMines(plain.get(Math.max(0, turn - 1))));
        Truth truth = haunted.get(turn).truth();
        return Stream.concat(
                        truth.events().stream()
                                .filter(event -> event.side().equals("blue")
                                        && Set.of("mine", Event.MINEFIELD).contains(event.type()))
                                .map(Event::hex),
                        truth.forces().get(0).units().stream().map(OwnUnit::hex))
                .anyMatch(ghostly::contains);
    }

    private static Area redMines(Resolution<?> turn) {
        return ((BattleState) turn.state()).forces().get(1).minefields();
    }

    private static boolean isGhost(String id) {
        return id.startsWith("ghost");
    }

    private static boolean touchesBlue(Event event, List<Event> turn) {
        boolean isOnAGhostsWay = turn.stream()
                .anyMatch(move -> move.actors().stream().anyMatch(Twins::isGhost)
                        && move.path().stream().anyMatch(hex -> hex.equals(event.hex())));
        boolean fights = event.firepower() != null || event.type().equals("assault");
        return ((fights || event.type().equals(Event.WIRE))
                        && event.actors().stream().anyMatch(Twins::isGhost))
                || (event.targets().stream().anyMatch(Twins::isGhost)
                        && (event.type().equals("spotting") || event.type().equals("assault")))
                || (event.type().equals("flight") && event.text().contains("into the enemy"))
                || (event.type().equals("air") && event.side().equals("blue") && isOnAGhostsWay);
    }

    /** What both worlds should have in common. Blue may fire blind at a ghost, and must not learn that it did. */
    private static List<Event> shared(List<Event> events) {
        List<Event> shared = new ArrayList<>();
        for (Event event : events) {
            boolean isGhostly = event.actors().stream().anyMatch(Twins::isGhost)
                    || event.text().contains("ghosts");
            boolean isBlindFire =
                    event.firepower() != null && event.targets().stream().allMatch(Twins::isGhost);
            if (event.type().equals("move") && !isGhostly) {
                // Whatever happens between two steps parts a move into two events.
                event.path().stream()
                        .skip(1)
                        .forEach(hex -> shared.add(Event.of("step", event.side(), Words.verbatim(""))
                                .by(event.actors())
                                .at(hex)));
            } else if (!isGhostly
                    && !isBlindFire
                    && !(event.type().equals("spotting") && event.side().equals("red"))) {
                shared.add(event);
            }
        }
        return shared;
    }

    /** The first comparable turn in which something that Blue gets differs. */
    OptionalInt leak(Function<Resolution<?>, String> told) {
        return IntStream.range(0, comparableTurns())
                .filter(turn -> !told.apply(plain.get(turn)).equals(told.apply(haunted.get(turn))))
                .findFirst();
    }

    /** The report as it is stored, as JSON, and as mail in each language. */
    String toldToBlue(Resolution<?> turn) {
        Report report = turn.reportFor("blue");
        // The languages take turns, since each is worded from the report, which is compared whole.
        SeatReport dispatch = SeatReport.report(
                report,
                setup.scenario().map(),
                "first",
                Language.values()[turn.truth().turn() % 3]);
        return Saves.write(report)
                + ContractJson.report(report, setup.scenario().map().grid())
                + dispatch.text(ReportPostscript.NONE)
                + dispatch.mail(ReportPostscript.NONE).html()
                + knowledge(turn);
    }

    /** What the computer would write for Blue after a turn, with its reasons: in the plain world, and in the haunted. */
    List<String> computersOrders(int turn) {
        return List.of(computersOrders(setup, plain.get(turn)), computersOrders(hauntedSetup, haunted.get(turn)));
    }

    private static String computersOrders(GameSetup<?> world, Resolution<?> turn) {
        Battle<?> battle = Saves.resume(world, Saves.write(turn.state()), Seed.ofPhrase("twins"));
        return ComputerSide.text(battle, "blue", turn.truth().turn() + 1);
    }

    /** Order checks and previews are made from this alone. */
    private static String knowledge(Resolution<?> turn) {
        return Saves.write(((BattleState) turn.state()).forces().get(0).knowledge());
    }
}
