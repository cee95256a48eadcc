package fieldpost.server.game.orders;

import fieldpost.engine.orders.Grammar;
import fieldpost.engine.orders.Slot;
import fieldpost.engine.orders.Statement;
import fieldpost.engine.orders.Submission;
import fieldpost.engine.orders.Vocabulary;
import fieldpost.engine.orders.VocabularyTerm;
import fieldpost.engine.scenario.Seat;
import fieldpost.engine.view.OwnUnit;
import fieldpost.engine.view.Report;
import fieldpost.server.game.SeatOrders;
import fieldpost.server.game.SideKnowledge;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** What a seat's form offers it to pick: of the side's units, only those that it may give orders to. */
final class UnitChoices {
    private final Report situation;
    private final Vocabulary side;
    private final Map<String, String> newFormations = new HashMap<>();

    /** Units that the opening orders hand over are planned for at once; later, only when the turn has been played. */
    UnitChoices(Grammar grammar, SideKnowledge known, List<SeatOrders> sideOrders) {
        this.situation = known.situation();
        this.side = known.vocabulary();
        sideOrders.stream()
                .filter(orders -> orders.turn() == 0 && orders.seat().isOverall())
                .map(orders -> grammar.read(Submission.of(orders.seat().id(), 0, orders.text()), side))
                .flatMap(script -> script.sound().stream())
                .forEach(this::handOver);
    }

    Vocabulary offeredTo(Seat seat) {
        return new Vocabulary(
                side.map(),
                side.terms().stream()
                        .filter(term -> seat.isOverall()
                                || !isOnTheMap(term)
                                || commander(term).equals(seat.id()))
                        .toList());
    }

    private String commander(VocabularyTerm term) {
        return newFormations.getOrDefault(term.id(), term.seat());
    }

    /** In any system, a statement that names units and a formation gives the former to the latter. */
    private void handOver(Statement statement) {
        List<String> who = named(statement, Slot.Kind.UNITS);
        for (String formation : named(statement, Slot.Kind.FORMATION)) {
            Stream<String> members = situation.units().stream()
                    .filter(unit -> who.contains(unit.company()))
                    .map(OwnUnit::id);
            Stream.concat(who.stream(), members).forEach(id -> newFormations.put(id, formation));
        }
    }

    private static List<String> named(Statement statement, Slot.Kind kind) {
        return statement.syntax().slots().stream()
                .filter(slot -> slot.kind() == kind)
                .<Object>flatMap(slot -> statement.values().find(slot).stream())
                .flatMap(value -> value instanceof Collection<?> ids ? ids.stream() : Stream.of(value))
                .map(Object::toString)
                .toList();
    }

    private static boolean isOnTheMap(VocabularyTerm term) {
        return term.sort() == VocabularyTerm.Sort.UNIT || term.sort() == VocabularyTerm.Sort.COMPANY;
    }
}
