package fieldpost.systems.common.umpire;

import static fieldpost.systems.common.rules.CommonMessages.say;

import fieldpost.engine.Event;
import fieldpost.engine.Ruling;
import fieldpost.engine.orders.Grammar;
import fieldpost.engine.orders.Names;
import fieldpost.engine.orders.Order;
import fieldpost.engine.orders.ParsedOrders;
import fieldpost.engine.orders.Slot;
import fieldpost.engine.orders.Statement;
import fieldpost.engine.orders.Vocabulary;
import fieldpost.engine.orders.VocabularyTerm;
import fieldpost.engine.rules.Finding;
import fieldpost.engine.view.ReturnedOpsheet;
import fieldpost.engine.wording.Texts;
import fieldpost.engine.wording.Words;
import fieldpost.systems.common.staff.FieldedArmy;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Applies the referee's rulings to a turn. It checks what they name and ends the game; a system carries out the rest. */
public abstract class CommonRulings<A extends FieldedArmy> {
    private final CommonBattlefield<?, A> field;
    private final Grammar grammar;

    protected CommonRulings(CommonBattlefield<?, A> field, Grammar grammar) {
        this.field = field;
        this.grammar = grammar;
    }

    /** What a ruling may name of a side. */
    protected abstract Vocabulary vocabulary(A army);

    /** Gives the fault of a ruling that cannot be carried out. */
    protected abstract Optional<Words> carryOut(Order order);

    /** Each leaves a line in the referee's log. */
    public final void apply(List<Ruling> rulings) {
        for (Ruling ruling : rulings) {
            List<Words> faults = apply(ruling).stream().map(Finding::message).toList();
            String key = faults.isEmpty() ? Event.RULING : Event.IGNORED_RULING;
            field.log(Event.of(
                    Event.RULING,
                    "",
                    new Texts("systems.common.umpire.wording")
                            .say(key, ruling.text().strip(), ruling.reason(), faults)));
        }
    }

    /** Gives its faults. */
    public List<Finding> apply(Ruling ruling) {
        ParsedOrders parsed = read(ruling);
        List<Finding> findings = new ArrayList<>(parsed.findings());
        for (Statement statement : parsed.sound()) {
            apply(statement).ifPresent(fault -> findings.add(Finding.unreadable(Ruling.SEAT, statement.line(), fault)));
        }
        return findings;
    }

    protected final ParsedOrders read(Ruling ruling) {
        List<Vocabulary> sides = field.armies().stream().map(this::vocabulary).toList();
        List<VocabularyTerm> terms =
                sides.stream().flatMap(side -> side.terms().stream()).toList();
        return ruling.read(grammar, new Vocabulary(sides.get(0).map(), terms));
    }

    private Optional<Words> apply(Statement statement) {
        if (statement.order() instanceof Ruling.EndGame) {
            field.callOff();
            return Optional.empty();
        } else if (statement.order() instanceof ReturnedOpsheet back) {
            return unknownFormation(back.seat());
        }
        return named(statement, Slot.Kind.SIDE)
                .flatMap(side -> unknownOn(side, statement))
                .or(() -> carryOut(statement.order()));
    }

    private Optional<Words> unknownOn(String side, Statement statement) {
        return sides().contains(side)
                ? named(statement, Slot.Kind.UNIT).flatMap(unit -> unknownUnit(field.army(side), unit))
                : Optional.of(say("ruling.no-side", side, Names.list(sides(), "or")));
    }

    /** In the order in which a fault offers them. */
    protected List<String> sides() {
        return field.armies().stream().map(FieldedArmy::id).sorted().toList();
    }

    protected Optional<Words> unknownUnit(A army, String unit) {
        List<String> units = ids(army, VocabularyTerm.Sort.UNIT);
        return units.contains(unit)
                ? Optional.empty()
                : Optional.of(say("ruling.no-unit", army.id(), unit, Names.suggestion(unit, units)));
    }

    protected final Optional<Words> unknownFormation(String id) {
        boolean isKnown = field.armies().stream()
                .anyMatch(army -> ids(army, VocabularyTerm.Sort.FORMATION).contains(id));
        return isKnown ? Optional.empty() : Optional.of(say("ruling.no-formation", id));
    }

    private List<String> ids(A army, VocabularyTerm.Sort sort) {
        return vocabulary(army).terms().stream()
                .filter(term -> term.sort() == sort)
                .map(VocabularyTerm::id)
                .toList();
    }

    private static Optional<String> named(Statement statement, Slot.Kind kind) {
        return statement.syntax().slots().stream()
                .filter(slot -> slot.kind() == kind)
                .findFirst()
                .flatMap(slot -> statement.values().find(slot).map(Object::toString));
    }
}
