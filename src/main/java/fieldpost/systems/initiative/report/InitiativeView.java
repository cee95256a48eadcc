package fieldpost.systems.initiative.report;

import fieldpost.fog.Contact;
import fieldpost.fog.Forecast;
import fieldpost.fog.Heading;
import fieldpost.fog.Preview;
import fieldpost.fog.Report;
import fieldpost.fog.SideView;
import fieldpost.fog.Survey;
import fieldpost.map.Area;
import fieldpost.map.Hex;
import fieldpost.orders.Names;
import fieldpost.orders.Submission;
import fieldpost.orders.Syntax;
import fieldpost.orders.Vocabulary;
import fieldpost.rulebook.Finding;
import fieldpost.systems.initiative.rules.Command;
import fieldpost.systems.initiative.rules.Figure;
import fieldpost.systems.initiative.rules.Tabletop;
import fieldpost.systems.initiative.staff.Division;
import fieldpost.systems.initiative.staff.Records;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;

/** All that one side knows between two turns. */
public record InitiativeView(
        Tabletop table, Heading heading, Command command, Records records, List<Contact> contacts, int comingTurn)
        implements SideView {
    /** A fresh one, which may be changed. */
    public Division division() {
        return new Division(table, heading, command, records, contacts);
    }

    @Override
    public Report situation() {
        return new Reporter(division()).situation();
    }

    @Override
    public Vocabulary vocabulary() {
        return division().vocabulary();
    }

    @Override
    public Area inSightFrom(Hex hex) {
        return around(hex, Figure.SIGHT, table::sees);
    }

    private Area around(Hex hex, Figure distance, BiPredicate<Hex, Hex> test) {
        return Area.of(table.map().grid().within(hex, table.hexes(distance)).stream()
                .filter(other -> test.test(hex, other))
                .toList());
    }

    @Override
    public Optional<Survey> survey(String unit) {
        return division().onMap().stream()
                .filter(each -> each.id().equals(unit))
                .findFirst()
                .map(battalion -> {
                    Hex hex = battalion.hex();
                    return new Survey(
                            battalion.name(),
                            hex,
                            List.of(
                                    battalion.hidden()
                                            ? new Survey.Extent(
                                                    Survey.Kind.EXPOSURE,
                                                    around(hex, Figure.REVEAL, table::isClose),
                                                    "It is hidden until it fires, or an enemy comes this near.")
                                            : new Survey.Extent(
                                                    Survey.Kind.EXPOSURE,
                                                    inSightFrom(hex),
                                                    "An enemy here would see it."),
                                    new Survey.Extent(
                                            Survey.Kind.REACH,
                                            reach(hex),
                                            "It moves " + Names.count(table.hexes(Figure.MOVE), "hex")
                                                    + " in each of your side's cycles."),
                                    new Survey.Extent(
                                            Survey.Kind.RANGE,
                                            around(hex, Figure.RANGE, table::canFire),
                                            "Its best company hits at "
                                                    + battalion.best(table).chance(table) + "%.")));
                });
    }

    private Area reach(Hex start) {
        Area reached = Area.of(start);
        for (int step = 0; step < table.hexes(Figure.MOVE); step++) {
            reached = reached.plus(Area.of(reached.stream()
                    .flatMap(from -> from.neighbours().stream().filter(table::canStand))
                    .toList()));
        }
        return reached;
    }

    @Override
    public Preview check(List<Submission> orders) {
        Division division = division();
        List<Finding> findings = division.receive(orders, comingTurn, List.of());
        Reporter reporter = new Reporter(division);
        return new Preview(findings, reporter.plans(), reporter.units(), List.of(), Forecast.NONE);
    }

    @Override
    public boolean hasUseFor(String seat, Syntax statement) {
        return records.opsheets().hasUseFor(seat, statement);
    }
}
