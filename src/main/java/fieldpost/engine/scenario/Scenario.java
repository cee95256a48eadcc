package fieldpost.engine.scenario;

import fieldpost.engine.map.HexMap;
import fieldpost.engine.orders.Line;
import fieldpost.engine.orders.OrderFile;
import fieldpost.engine.rules.RuleCatalogue;
import fieldpost.engine.rules.RuleSwitches;
import fieldpost.engine.view.ReportHeading;
import fieldpost.engine.view.StrengthUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A battle as its file sets it up. It holds both sides' forces, so it is for the referee and the umpire alone.
 *
 * @param description for whoever picks a scenario
 * @param stockOrders the opening plans, and what an empty seat plays later
 * @param source the whole file over its system's defaults, from which the system reads its own keys
 */
public record Scenario(
        String title,
        String description,
        ScenarioClock timetable,
        RuleCatalogue catalogue,
        RuleSwitches rules,
        HexMap map,
        List<Side> sides,
        List<Objective> objectives,
        OrderFile stockOrders,
        StrengthUnit strength,
        ScenarioEntry source) {

    public record Side(String id, String name, String briefing, List<Formation> formations, ScenarioEntry source) {}

    public record Formation(String id, String name, ScenarioEntry source) {}

    /** For each side its overall commander's seat, then those of its formations. */
    public List<Seat> seats() {
        return seatsOf(sides);
    }

    public static List<Seat> seatsOf(List<Side> sides) {
        List<Seat> seats = new ArrayList<>();
        for (Side side : sides) {
            seats.add(new Seat(side.id(), side.name(), side.id()));
            side.formations().forEach(formation -> seats.add(new Seat(formation.id(), formation.name(), side.id())));
        }
        return List.copyOf(seats);
    }

    public Optional<Seat> seat(String id) {
        return seats().stream().filter(seat -> seat.id().equals(id)).findFirst();
    }

    /** Parts a file of orders by this scenario's seats. */
    public OrderFile orders(String text) {
        return OrderFile.of(Line.of(text, 1), seats().stream().map(Seat::term).toList());
    }

    public Scenario with(RuleSwitches other) {
        return new Scenario(
                title, description, timetable, catalogue, other, map, sides, objectives, stockOrders, strength, source);
    }

    /** Of a side's report at the end of a turn. */
    public ReportHeading heading(String side, int turn) {
        Side own = sides.stream()
                .filter(each -> each.id().equals(side))
                .findFirst()
                .orElseThrow();
        return new ReportHeading(
                title,
                side,
                own.name(),
                sides.indexOf(own),
                turn,
                timetable.turns(),
                timetable.endOf(turn).toString(),
                own.formations().stream()
                        .map(formation -> new ReportHeading.Formation(formation.id(), formation.name()))
                        .toList(),
                strength);
    }
}
