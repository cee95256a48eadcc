package fieldpost.systems.platoon;

import static java.util.stream.Collectors.joining;

import fieldpost.engine.GameSetup;
import fieldpost.engine.dice.Seed;
import fieldpost.engine.map.Grid;
import fieldpost.engine.map.Hex;
import fieldpost.engine.orders.OrderFile;
import fieldpost.engine.orders.VocabularyTerm;
import fieldpost.engine.scenario.Objective;
import fieldpost.engine.scenario.Scenario;
import fieldpost.engine.view.OwnUnit;
import fieldpost.engine.view.SideView;
import fieldpost.engine.view.UnitSymbol;
import java.util.List;
import java.util.Optional;

/** A plan for one side of any scenario, lazy or lamed, to be tried against the other side's stock plan. */
enum Rung {
    NOTHING("do nothing"),
    LATE_RUSH("sit, and rush in the last third"),
    MOB("a mob"),
    STOCK("the stock plan"),
    NO_ARTILLERY("without its artillery"),
    NO_RESERVE("without its reserve"),
    NO_DIGGING("without digging");

    final String title;

    Rung(String title) {
        this.title = title;
    }

    /** Empty if the stock plan has no such thing to take away. */
    Optional<OrderFile> orders(GameSetup<?> setup, Scenario.Side side) {
        Scenario scenario = setup.scenario();
        String silence = scenario.seats().stream()
                .filter(seat -> seat.side().equals(side.id()))
                .map(seat -> "seat " + seat.id() + "\nturn 0\n")
                .collect(joining());
        String stock = scenario.stockOrders().submissions().stream()
                .filter(sent -> scenario.seat(sent.seat()).orElseThrow().side().equals(side.id()))
                .map(sent -> "seat " + sent.seat() + "\nturn " + sent.turn() + "\n" + sent.text())
                .collect(joining());
        String rush = "standby\nif turn " + (scenario.timetable().turns() * 2 / 3 + 1) + " then start all\n";
        String text = switch (this) {
            case NOTHING -> "";
            case LATE_RUSH -> mob(setup, side, rush);
            case MOB -> mob(setup, side, "");
            case STOCK -> stock;
            case NO_ARTILLERY -> stock.replaceAll("(?m)^ *(if .* then )?(artillery|barrage) .*\n", "");
            case NO_RESERVE -> stock.replaceAll("(?m)^.*(commit-reserve|start reserve).*\n", "");
            case NO_DIGGING ->
                stock.replace("prepared-defence", "hasty-defence").replaceAll("(?m)^.* dig\n", "");
        };
        return this != STOCK && text.equals(stock) ? Optional.empty() : Optional.of(scenario.orders(silence + text));
    }

    /** All but the observers under one commander, on one opsheet, at the places that are worth most. */
    private static String mob(GameSetup<?> setup, Scenario.Side side, String clauses) {
        SideView view = setup.deploy(Seed.ofPhrase("mob"), List.of()).view(side.id());
        List<String> observers = view.situation().units().stream()
                .filter(unit -> unit.symbol() == UnitSymbol.OBSERVER)
                .map(OwnUnit::id)
                .toList();
        List<VocabularyTerm> units = view.vocabulary().terms().stream()
                .filter(term -> term.sort() == VocabularyTerm.Sort.UNIT && !observers.contains(term.id()))
                .toList();
        String leader = side.formations().get(0).id();
        String attached = units.stream()
                .filter(unit -> !unit.seat().equals(leader))
                .map(unit -> "attach " + unit.id() + " to " + leader + "\n")
                .collect(joining());
        List<Objective> objectives = setup.scenario().objectives();
        int most = objectives.stream().mapToInt(Objective::points).max().orElseThrow();
        List<String> places = objectives.stream()
                .filter(objective -> objective.points() == most)
                .map(objective -> objective.place().name())
                .toList();
        Grid grid = setup.scenario().map().grid();
        return "seat %s\nturn 0\n%sseat %s\nturn 0\nopsheet all attack\nunits %s\nzone 0101-%s\nobjective %s\nfailure %s\n%send\n"
                .formatted(
                        side.id(),
                        attached,
                        leader,
                        units.stream().map(VocabularyTerm::id).collect(joining(" ")),
                        grid.label(new Hex(grid.breadth(), grid.depth())),
                        String.join(" ", places),
                        places.get(0),
                        clauses);
    }
}
