package fieldpost.simulation;

import fieldpost.Fieldpost;
import fieldpost.engine.Battle;
import fieldpost.engine.GameSetup;
import fieldpost.engine.Resolution;
import fieldpost.engine.Ruling;
import fieldpost.engine.Truth;
import fieldpost.engine.dice.DiceSource;
import fieldpost.engine.dice.Seed;
import fieldpost.engine.map.Area;
import fieldpost.engine.map.Grid;
import fieldpost.engine.map.Hex;
import fieldpost.engine.orders.Submission;
import fieldpost.engine.scenario.Scenario;
import fieldpost.engine.scenario.ScenarioEntry;
import fieldpost.engine.scenario.ScenarioFault;
import fieldpost.engine.view.Contact;
import fieldpost.engine.view.OwnUnit;
import fieldpost.engine.view.Report;
import fieldpost.engine.view.SideView;
import fieldpost.files.saves.Saves;
import fieldpost.files.yaml.ScenarioDraft;
import fieldpost.files.yaml.ScenarioFile;
import fieldpost.files.yaml.YamlPath;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;

/** Two games of any system that differ in one enemy unit, which stands in a formation of its own and has no orders. */
record TwinWorlds(GameSetup<?> plain, GameSetup<?> twin, String side, String enemy, int seed) {
    private static final String EXTRA = "zz9";
    private static final int TURNS = 4;

    /** How far from its own hex a unit of many men may be seen, or see. */
    static final int SPREAD = 3;

    /** @param leak what first differed; else empty */
    record Verdict(int turnsCompared, boolean discarded, String leak) {}

    /** Where a force has no room for one more, its model leaves both worlds. */
    static TwinWorlds of(String text, int seed) {
        Random random = new Random(seed);
        ScenarioDraft file = ScenarioDraft.of(text);
        GameSetup<?> plain = ScenarioFile.read(file.root(), Fieldpost.SYSTEMS);
        Scenario scenario = plain.scenario();
        int enemy = seed % 2;
        YamlPath formations = YamlPath.of("sides", enemy, "formations");
        for (int faults = 0; ; ) {
            boolean isFull = faults > 4;
            YamlPath units =
                    formations.then(random.nextInt(file.under(formations).size()), "units");
            YamlPath model = units.then(random.nextInt(file.under(units).size()));
            ScenarioDraft both = isFull ? file.without(model) : file;
            Grid grid = scenario.map().grid();
            YamlPath added = formations.then(file.under(formations).size());
            YamlPath extra = added.then("units", 0);
            ScenarioDraft more = both.plus(
                            formations, ScenarioEntry.ofKeys("", List.of(ScenarioEntry.ofText("id", "zz-force"))))
                    .plus(added.then("units"), file.at(model).orElseThrow())
                    .with(extra.then("id"), EXTRA)
                    .without(extra.then("company"))
                    .with(
                            extra.then("hex"),
                            grid.label(grid.at(1 + random.nextInt(grid.columns()), 1 + random.nextInt(grid.rows()))));
            try {
                GameSetup<?> twin = ScenarioFile.read(more.root(), Fieldpost.SYSTEMS);
                var twins = new TwinWorlds(
                        isFull ? ScenarioFile.read(both.root(), Fieldpost.SYSTEMS) : plain,
                        twin,
                        scenario.sides().get(1 - enemy).id(),
                        scenario.sides().get(enemy).id(),
                        seed);
                if (!twins.beginsInPlainView()) {
                    return twins;
                }
            } catch (ScenarioFault unsound) {
                faults++;
                if (faults > 30) {
                    throw unsound;
                }
            }
        }
    }

    /** One that hides is let pass, since it must not be seen. */
    private boolean beginsInPlainView() {
        Battle<?> battle = twin.deploy(Seed.ofPhrase("twins " + seed), List.of())
                .resolve(List.of(), List.of())
                .next();
        return units(battle.truth(), enemy)
                .filter(unit -> unit.id().equals(EXTRA) && !unit.hidden())
                .anyMatch(extra ->
                        battle.view(side).situation().contacts().stream().anyMatch(contact -> isAt(contact, extra)));
    }

    private static boolean isAt(Contact contact, OwnUnit unit) {
        return contact.hex().distanceTo(unit.hex()) <= SPREAD;
    }

    /**
     * Plays both on the same orders and dice, for as long as the extra unit can have had no part in the side's game.
     * What the computer would write for the side, with its reasons, is compared too.
     */
    Verdict compare(Function<Battle<?>, List<Ruling>> referee) {
        DiceSource luck = Seed.ofPhrase("twins " + seed);
        Random random = new Random(seed);
        Battle<?> one = plain.deploy(luck, List.of());
        Battle<?> other = twin.deploy(luck, List.of());
        for (int turn = 0; turn <= TURNS; turn++) {
            List<Submission> orders = new RandomOrders(one, random).forTurn(turn);
            Battle.Turn<?> first = one.resolve(orders, referee.apply(one));
            Battle.Turn<?> second = other.resolve(orders, referee.apply(other));
            if (isPerceived(other, second, first.resolution().reportFor(side))
                    || swaysItsOwnSide(first.resolution(), second.resolution())) {
                return new Verdict(turn, true, "");
            }
            String told = ComputerSide.text(one, side, turn) + told(first, orders);
            String toldInTwin = ComputerSide.text(other, side, turn) + told(second, orders);
            if (!told.equals(toldInTwin)) {
                int at = Arrays.mismatch(told.toCharArray(), toldInTwin.toCharArray());
                return new Verdict(
                        turn,
                        false,
                        "Seed " + seed + ", turn " + turn + ", with "
                                + units(second.resolution().truth(), enemy)
                                        .filter(unit -> unit.id().equals(EXTRA))
                                        .toList()
                                + ": "
                                + toldInTwin.substring(Math.max(0, at - 150), Math.min(toldInTwin.length(), at + 150)));
            }
            one = first.next();
            other = second.next();
        }
        return new Verdict(TURNS + 1, false, "");
    }

    /** A contact excuses nothing unless the truth bears it out: the side came within sight of the unit. */
    private boolean isPerceived(Battle<?> before, Battle.Turn<?> turn, Report plainly) {
        Truth truth = turn.resolution().truth();
        if (truth.events().stream()
                .anyMatch(event -> !event.type().equals("move")
                        && (event.actors().contains(EXTRA) || event.targets().contains(EXTRA)))) {
            return true;
        }
        Area trodden = Area.of(Stream.concat(
                        Stream.concat(units(before.truth(), side), units(truth, side))
                                .map(OwnUnit::hex),
                        truth.events().stream()
                                .filter(event -> event.side().equals(side))
                                .flatMap(event -> event.path().stream()))
                .toList());
        return units(truth, enemy)
                .filter(unit -> unit.id().equals(EXTRA))
                .anyMatch(extra -> turn.resolution().reportFor(side).contacts().stream()
                        .filter(contact ->
                                isAt(contact, extra) && !plainly.contacts().contains(contact))
                        .anyMatch(contact -> before.view(side).inSightFrom(contact.hex()).stream()
                                .anyMatch(hex -> trodden.distanceTo(hex) <= SPREAD)));
    }

    /** Its friends act on what it sees, it stands in their way, or it may bear on the result. */
    private boolean swaysItsOwnSide(Resolution<?> one, Resolution<?> other) {
        Function<Resolution<?>, List<Hex>> friends = turn -> units(turn.truth(), enemy)
                .filter(unit -> !unit.id().equals(EXTRA))
                .map(OwnUnit::hex)
                .toList();
        Function<Resolution<?>, List<String>> deeds = turn -> turn.truth().events().stream()
                .filter(event -> event.side().equals(enemy) && !event.actors().isEmpty())
                .map(event -> event.type() + event.actors() + event.hex())
                .toList();
        boolean seesMore =
                !one.reportFor(enemy).contacts().equals(other.reportFor(enemy).contacts());
        return one.truth().result() != null
                || !friends.apply(one).equals(friends.apply(other))
                || (seesMore && !deeds.apply(one).equals(deeds.apply(other)));
    }

    private static Stream<OwnUnit> units(Truth truth, String side) {
        return truth.forces().stream()
                .filter(force -> force.side().equals(side))
                .flatMap(force -> force.units().stream());
    }

    private String told(Battle.Turn<?> turn, List<Submission> orders) {
        SideView view = turn.next().view(side);
        List<Submission> own = orders.stream()
                .filter(sent ->
                        plain.scenario().seat(sent.seat()).orElseThrow().side().equals(side))
                .toList();
        return Saves.write(turn.resolution().reportFor(side))
                + Saves.write(view.situation())
                + view.check(own)
                + view.vocabulary().terms()
                + view.situation().units().stream()
                        .limit(1)
                        .map(unit -> view.survey(unit.id()))
                        .toList();
    }
}
