package fieldpost.simulation;

import fieldpost.engine.GameSetup;
import fieldpost.engine.dice.Seed;
import fieldpost.engine.orders.OrderFile;
import fieldpost.engine.rules.Finding;
import fieldpost.engine.scenario.Scenario;
import fieldpost.engine.view.SideView;
import fieldpost.engine.wording.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Finds the faults of a scenario's stock orders and any others. Those after turn 1 are only read. */
public final class OrderFileCheck {
    private static final int LAST_CHECKED = 1;

    private OrderFileCheck() {}

    public static List<Finding> of(GameSetup<?> setup, OrderFile given) {
        OrderFile stock = setup.scenario().stockOrders();
        List<Finding> findings = new ArrayList<>(stock.plus(given).findings());
        findings.addAll(pastTheEnd(given, setup.scenario().timetable().turns()));
        ScriptedGame match = new ScriptedGame(setup, given, Seed.ofPhrase("check"));
        match.next().reports().forEach(report -> findings.addAll(report.findings()));
        for (Scenario.Side side : setup.scenario().sides()) {
            SideView view = match.battle().view(side.id());
            findings.addAll(view.check(match.orders()).findings());
            Stream.concat(stock.submissions().stream(), given.submissions().stream())
                    .filter(later -> later.turn() > LAST_CHECKED
                            && setup.scenario()
                                    .seat(later.seat())
                                    .orElseThrow()
                                    .side()
                                    .equals(side.id()))
                    .forEach(later -> findings.addAll(setup.system()
                            .orders()
                            .read(later, view.vocabulary(), setup.scenario().rules()::isOn)
                            .findings()));
        }
        return findings;
    }

    /** A warning for each seat's orders of a turn that a game which ends with the given one never has. */
    public static List<Finding> pastTheEnd(OrderFile given, int lastTurn) {
        return given.submissions().stream()
                .filter(late -> late.turn() > lastTurn)
                .flatMap(late -> late.lines().stream()
                        .filter(line -> !line.isBlank())
                        .limit(1)
                        .map(line -> Finding.warning(
                                late.seat(),
                                Finding.SYNTAX,
                                line.number(),
                                Words.verbatim("The game ends with turn " + lastTurn + ", so these orders for turn "
                                        + late.turn() + " are not played."))))
                .toList();
    }
}
