package fieldpost.systems.platoon.umpire.rulings;

import fieldpost.engine.Event;
import fieldpost.engine.Ruling;
import fieldpost.engine.orders.Names;
import fieldpost.engine.orders.Order;
import fieldpost.engine.orders.ParsedOrders;
import fieldpost.engine.orders.Statement;
import fieldpost.engine.orders.Vocabulary;
import fieldpost.engine.orders.VocabularyTerm;
import fieldpost.engine.rules.Finding;
import fieldpost.engine.view.Contact;
import fieldpost.engine.view.ReturnedOpsheet;
import fieldpost.systems.common.umpire.CommonRulings;
import fieldpost.systems.platoon.staff.check.OrderRulings;
import fieldpost.systems.platoon.umpire.battlefield.Army;
import fieldpost.systems.platoon.umpire.battlefield.Battlefield;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;

/** Applies the referee's rulings to a turn. */
public final class PlatoonRulings {
    private final Battlefield field;
    private final List<OrderRulings.Waiver> waivers = new ArrayList<>();
    private final List<ReturnedOpsheet> returned = new ArrayList<>();
    private final List<ReportRuling> amendments = new ArrayList<>();
    private boolean endsGame;

    public PlatoonRulings(Battlefield field) {
        this.field = field;
    }

    /** Takes note of the rulings about this turn's orders, which must be known before those are read. */
    public void hear(List<Ruling> rulings) {
        for (Statement statement : rulings.stream()
                .flatMap(ruling -> read(ruling).sound().stream())
                .toList()) {
            if (statement.order() instanceof OrderRulings.Waiver waiver
                    && OrderRulings.WAIVABLE.contains(waiver.rule())) {
                waivers.add(waiver);
            } else if (statement.order() instanceof ReturnedOpsheet back) {
                returned.add(back);
            }
        }
    }

    public OrderRulings verdicts() {
        return new OrderRulings(List.copyOf(waivers), List.copyOf(returned));
    }

    public boolean endsGame() {
        return endsGame;
    }

    public void apply(List<Ruling> rulings) {
        for (Ruling ruling : rulings) {
            field.log(CommonRulings.logged(ruling, apply(ruling)));
        }
    }

    public List<Finding> apply(Ruling ruling) {
        ParsedOrders script = read(ruling);
        List<Finding> findings = new ArrayList<>(script.findings());
        for (Statement statement : script.sound()) {
            apply(statement.order())
                    .ifPresent(fault -> findings.add(
                            new Finding(Ruling.SEAT, Finding.SYNTAX, Finding.Severity.ERROR, statement.line(), fault)));
        }
        return findings;
    }

    private ParsedOrders read(Ruling ruling) {
        List<VocabularyTerm> terms = field.armies().stream()
                .flatMap(army -> army.hq().vocabulary().terms().stream())
                .toList();
        return ruling.read(RulingSyntax.GRAMMAR, new Vocabulary(field.theatre().map(), terms));
    }

    /** Gives the fault of a ruling that cannot be applied. */
    private Optional<String> apply(Order order) {
        if (order instanceof RulingSyntax.Weigh weigh) {
            return onSide(weigh.side(), army -> weigh(army, weigh));
        } else if (order instanceof RulingSyntax.OnSide ruling) {
            return onSide(ruling.side(), army -> new SideRulings(field, army).apply(ruling));
        } else if (order instanceof ReportRuling amendment) {
            return onSide(amendment.side(), army -> {
                amendments.add(amendment);
                return Optional.empty();
            });
        } else if (order instanceof OrderRulings.Waiver waiver) {
            return OrderRulings.WAIVABLE.contains(waiver.rule())
                    ? unknown(waiver.seat())
                    : Optional.of("Only " + Names.list(OrderRulings.WAIVABLE, "and") + " can be waived.");
        } else if (order instanceof ReturnedOpsheet back) {
            return unknown(back.seat());
        }
        endsGame = true;
        return Optional.empty();
    }

    /** In review he may rule on a contact that the turn has yet to make. It is looked for again at the turn's end. */
    private Optional<String> weigh(Army army, RulingSyntax.Weigh weigh) {
        String id = weigh.contact().toUpperCase(Locale.ROOT);
        List<String> known =
                army.hq().intelligence().contacts().stream().map(Contact::id).toList();
        if (!known.contains(id)) {
            if (!id.matches("C[0-9]{1,6}") || known.stream().anyMatch(other -> number(other) > number(id))) {
                return Optional.of(army.hq().side().name() + " has no contact \"" + weigh.contact()
                        + "\". Use the number in its report.");
            }
            amendments.add(new ReportRuling.Foreseen(weigh.side(), id));
        }
        army.hq().standoffs().rule(id, weigh.significant());
        return Optional.empty();
    }

    private static int number(String contact) {
        return Integer.parseInt(contact.substring(1));
    }

    /** When the turn has been played. Only now can it be seen whether an amendment fits. */
    public void amendReports() {
        for (ReportRuling amendment : amendments) {
            onSide(amendment.side(), amendment::applyTo)
                    .ifPresent(fault ->
                            field.log(Event.of(Event.RULING, "", "A ruling on a report" + Event.IGNORED + fault)));
        }
    }

    private Optional<String> onSide(String side, Function<Army, Optional<String>> rule) {
        Optional<Army> army =
                field.armies().stream().filter(each -> each.id().equals(side)).findFirst();
        return army.isPresent()
                ? rule.apply(army.get())
                : Optional.of("There is no side \"" + side + "\". Write "
                        + Names.list(field.armies().stream().map(Army::id).toList(), "or") + ".");
    }

    private Optional<String> unknown(String formation) {
        boolean isKnown = field.armies().stream()
                .anyMatch(army -> army.hq().side().formationIds().contains(formation));
        return isKnown ? Optional.empty() : Optional.of("There is no formation \"" + formation + "\".");
    }
}
