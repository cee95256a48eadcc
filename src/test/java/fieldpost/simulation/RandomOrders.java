package fieldpost.simulation;

import fieldpost.engine.Battle;
import fieldpost.engine.Ruling;
import fieldpost.engine.map.Grid;
import fieldpost.engine.map.Hex;
import fieldpost.engine.orders.Grammar;
import fieldpost.engine.orders.Line;
import fieldpost.engine.orders.Slot;
import fieldpost.engine.orders.Submission;
import fieldpost.engine.orders.Syntax;
import fieldpost.engine.orders.VocabularyTerm;
import fieldpost.engine.scenario.Scenario;
import fieldpost.engine.scenario.Seat;
import fieldpost.engine.view.MapMark;
import fieldpost.engine.view.Report;
import fieldpost.engine.view.SideView;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes orders for any system from its grammar alone. Many are foolish and some are faulty, as a player's are. */
record RandomOrders(Battle<?> battle, Random random) {
    /** The stock plans, and now and then a seat's own. */
    List<Submission> forTurn(int turn) {
        Scenario scenario = battle.setup().scenario();
        List<Submission> orders = new ArrayList<>(scenario.stockOrders().forTurn(turn));
        for (Seat seat : scenario.seats()) {
            SideView view = battle.view(seat.side());
            List<Syntax> offered =
                    battle
                            .setup()
                            .system()
                            .orders()
                            .sectionsFor(view.situation().writerAt(seat.id()))
                            .stream()
                            .flatMap(section -> section.syntaxes().stream())
                            .toList();
            if (turn == 0 && view.situation().writerAt(seat.id()) == Grammar.Writer.DEPLOYING) {
                orders.replaceAll(sent -> sent.seat().equals(seat.id()) ? deploying(sent, view) : sent);
            } else if (turn > 0 && !offered.isEmpty() && random.nextInt(3) == 0) {
                List<VocabularyTerm> terms = view.vocabulary().terms().stream()
                        .filter(term -> term.sort() != VocabularyTerm.Sort.UNIT
                                || term.seat().equals(seat.id()))
                        .toList();
                orders.add(Submission.of(seat.id(), turn, block(offered.get(0), terms) + block(any(offered), terms)));
            }
        }
        return orders;
    }

    /** Some of a seat's units are put anywhere in its set-up area. */
    private Submission deploying(Submission stock, SideView view) {
        Report situation = view.situation();
        List<Hex> area = situation.marks().stream()
                .filter(mark ->
                        mark.kind() == MapMark.Kind.SET_UP && mark.formation().equals(stock.seat()))
                .flatMap(mark -> mark.area().stream())
                .toList();
        Stream<String> placings = situation.units().stream()
                .filter(unit -> unit.formation().equals(stock.seat()) && random.nextBoolean())
                .map(unit -> "deploy " + unit.id() + " at "
                        + view.vocabulary().map().grid().label(any(area)));
        return Submission.of(
                stock.seat(),
                0,
                Stream.concat(stock.lines().stream().map(Line::text), placings).collect(Collectors.joining("\n")));
    }

    /** Any but the one that ends the game. */
    Ruling ruling() {
        List<Syntax> offered = battle.setup().system().rulings().syntaxes().stream()
                .filter(syntax -> !syntax.equals(Ruling.END))
                .toList();
        return new Ruling(line(any(offered), battle.refereesVocabulary().terms()), "At random.");
    }

    private String block(Syntax syntax, List<VocabularyTerm> terms) {
        StringBuilder text = new StringBuilder(line(syntax, terms)).append('\n');
        for (Syntax clause : syntax.clauses()) {
            if (clause.use() == Syntax.Use.EXPECTED
                    || clause.keyword().equals("if")
                    || random.nextInt(syntax.clauses().size()) < 2) {
                text.append(line(clause, terms)).append('\n');
            }
        }
        return text + (syntax.clauses().isEmpty() ? "" : "end\n");
    }

    private String line(Syntax syntax, List<VocabularyTerm> terms) {
        return syntax.write(slot -> slot.required() || random.nextBoolean() ? value(slot, terms) : "");
    }

    private String value(Slot<?> slot, List<VocabularyTerm> terms) {
        Grid grid = battle.setup().scenario().map().grid();
        return switch (slot.kind()) {
            case NAME, TEXT -> "plan" + random.nextInt(3);
            case NUMBER -> String.valueOf(1 + random.nextInt(4));
            case CHOICE, FLAG -> any(slot.choices());
            case HEX, ROUTE, HEXES -> grid.label(any(grid.whole().stream().toList()));
            case AREA -> grid.label(grid.whole());
            case UNIT, UNITS -> named(VocabularyTerm.Sort.UNIT, terms);
            case FORMATION, FORMATIONS -> named(VocabularyTerm.Sort.FORMATION, terms);
            case ASSET -> named(VocabularyTerm.Sort.ASSET, terms);
            case SIDE -> named(VocabularyTerm.Sort.SIDE, terms);
            case CONDITION ->
                any(List.of(
                        "turn " + random.nextInt(6),
                        "under-fire",
                        "losses over 5",
                        "not objective taken for 2",
                        "enemy in " + grid.label(grid.whole()),
                        named(VocabularyTerm.Sort.UNIT, terms) + " reaches " + grid.label(grid.whole())));
            case ACTION -> line(any(slot.actions()), terms);
        };
    }

    private String named(VocabularyTerm.Sort sort, List<VocabularyTerm> terms) {
        List<String> ids = terms.stream()
                .filter(term -> term.sort() == sort)
                .map(VocabularyTerm::id)
                .toList();
        return ids.isEmpty() ? "nobody" : any(ids);
    }

    private <T> T any(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
