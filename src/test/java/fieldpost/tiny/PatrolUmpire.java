package fieldpost.tiny;

import fieldpost.engine.Event;
import fieldpost.engine.Resolution;
import fieldpost.engine.Ruling;
import fieldpost.engine.Truth;
import fieldpost.engine.Umpire;
import fieldpost.engine.dice.Dice;
import fieldpost.engine.dice.DiceSource;
import fieldpost.engine.dice.RollKey;
import fieldpost.engine.map.Hex;
import fieldpost.engine.orders.Submission;
import fieldpost.engine.orders.Vocabulary;
import fieldpost.engine.rules.Finding;
import fieldpost.engine.rules.RuleTable;
import fieldpost.engine.rules.Working;
import fieldpost.engine.scenario.Scenario;
import fieldpost.engine.view.GameResult;
import fieldpost.engine.view.ReportHeading;
import fieldpost.engine.wording.Words;
import fieldpost.tiny.Patrols.Patrol;
import fieldpost.tiny.Patrols.State;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

record PatrolUmpire(Patrols system, Scenario scenario) implements Umpire<State> {
    @Override
    public State deploy(DiceSource luck, List<Ruling> rulings) {
        List<Patrol> patrols = new ArrayList<>();
        scenario.sides()
                .forEach(side -> side.formations()
                        .forEach(formation -> formation
                                .source()
                                .items("units")
                                .forEach(unit -> patrols.add(new Patrol(
                                        side.id(),
                                        formation.id(),
                                        unit.get("id").id(),
                                        unit.get("hex").hex(scenario.map().grid()))))));
        return new State(0, patrols);
    }

    @Override
    public Resolution<State> resolve(State state, List<Submission> orders, List<Ruling> rulings, DiceSource luck) {
        List<Patrol> patrols = new ArrayList<>();
        Map<String, List<Finding>> findings = new HashMap<>();
        for (Scenario.Side side : scenario.sides()) {
            findings.put(side.id(), new ArrayList<>());
            patrols.addAll(view(state, side.id()).walk(orders, findings.get(side.id())));
        }
        State next = new State(state.turn() + 1, patrols);
        boolean ends = state.turn() == scenario.timetable().turns()
                || rulings.stream().anyMatch(ruling -> check(state, ruling).isEmpty());
        GameResult result = ends ? new GameResult(null, Words.verbatim("Dawn comes, and the patrols go home.")) : null;
        Dice dice = new Dice(luck, state.turn());
        int wind = dice.roll(new RollKey("wind", "", "", ""), 6);
        Event event = Event.of("weather", "", Words.verbatim("The wind blows at force " + wind + "."))
                .explainedBy(Working.under(Patrols.STRIDE)
                        .given(Words.verbatim("Season"), "winter")
                        .rolling(List.of(wind))
                        .giving("no effect"));
        return new Resolution<>(
                next,
                new Truth(
                        state.turn(), "", null, truth(next).forces(), List.of(event), List.of(), dice.rolls(), result),
                scenario.sides().stream()
                        .map(side -> view(next, side.id()).report(findings.get(side.id()), result))
                        .toList());
    }

    @Override
    public PatrolView view(State state, String side) {
        int sight = scenario.rules().isOn(Patrols.LANTERNS) ? 4 : 2;
        List<Patrol> own = state.patrols().stream()
                .filter(patrol -> patrol.side().equals(side))
                .toList();
        List<Hex> seen = state.patrols().stream()
                .filter(patrol -> !own.contains(patrol))
                .map(Patrol::hex)
                .filter(hex -> own.stream().anyMatch(patrol -> patrol.hex().distanceTo(hex) <= sight))
                .sorted()
                .toList();
        int number = scenario.sides().get(0).id().equals(side) ? 0 : 1;
        Scenario.Side ours = scenario.sides().get(number);
        int turn = Math.max(0, state.turn() - 1);
        ReportHeading heading = new ReportHeading(
                scenario.title(),
                side,
                ours.name(),
                number,
                turn,
                scenario.timetable().turns(),
                scenario.timetable().endOf(turn).toString(),
                ours.formations().stream()
                        .map(formation -> new ReportHeading.Formation(formation.id(), formation.name()))
                        .toList(),
                scenario.strength());
        return new PatrolView(system.orders(), scenario.map(), heading, ours.briefing(), own, seen, sight);
    }

    @Override
    public Truth truth(State state) {
        List<Truth.Force> forces = scenario.sides().stream()
                .map(side -> new Truth.Force(
                        side.id(), view(state, side.id()).situation().units(), List.of()))
                .toList();
        return new Truth(Math.max(0, state.turn() - 1), "", null, forces, List.of(), List.of(), List.of(), null);
    }

    @Override
    public List<Finding> check(State state, Ruling ruling) {
        return ruling.read(system.rulings(), new Vocabulary(scenario.map(), List.of()))
                .findings();
    }

    @Override
    public List<RuleTable> tables() {
        return List.of(RuleTable.of("stride", "Stride", List.of("Who", "Hexes"), List.of(List.of("A patrol", "3"))));
    }

    /** Patrols do not fight. */
    @Override
    public int stepsLost(Patrols.State state, String side) {
        return 0;
    }
}
