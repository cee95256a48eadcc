package fieldpost.systems.platoon.umpire.rulings;

import static fieldpost.systems.platoon.rules.PlatoonMessages.say;

import fieldpost.engine.Event;
import fieldpost.engine.Ruling;
import fieldpost.engine.orders.Names;
import fieldpost.engine.orders.Order;
import fieldpost.engine.orders.Statement;
import fieldpost.engine.orders.Vocabulary;
import fieldpost.engine.view.Contact;
import fieldpost.engine.view.ReturnedOpsheet;
import fieldpost.engine.wording.Words;
import fieldpost.systems.common.umpire.CommonRulingSyntax;
import fieldpost.systems.common.umpire.CommonRulings;
import fieldpost.systems.platoon.staff.check.OrderRulings;
import fieldpost.systems.platoon.umpire.battlefield.Army;
import fieldpost.systems.platoon.umpire.battlefield.Battlefield;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Applies the referee's rulings to a turn. */
public final class PlatoonRulings extends CommonRulings<Army> {
    private final Battlefield field;
    private final List<OrderRulings.Waiver> waivers = new ArrayList<>();
    private final List<ReturnedOpsheet> returned = new ArrayList<>();
    private final List<ReportRuling> amendments = new ArrayList<>();

    public PlatoonRulings(Battlefield field) {
        super(field, RulingSyntax.GRAMMAR);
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

    @Override
    protected Vocabulary vocabulary(Army army) {
        return army.hq().vocabulary();
    }

    @Override
    protected List<String> sides() {
        return field.armies().stream().map(Army::id).toList();
    }

    /** A company or an unannounced reinforcement may be named too, so {@link SideRulings} looks for the units. */
    @Override
    protected Optional<Words> unknownUnit(Army army, String unit) {
        return Optional.empty();
    }

    @Override
    protected Optional<Words> carryOut(Order order) {
        if (order instanceof RulingSyntax.Weigh weigh) {
            return weigh(field.army(weigh.side()), weigh);
        } else if (order instanceof RulingSyntax.OnSide ruling) {
            return new SideRulings(field, field.army(ruling.side())).apply(ruling);
        } else if (order instanceof OrderRulings.Waiver waiver) {
            return OrderRulings.WAIVABLE.contains(waiver.rule())
                    ? unknownFormation(waiver.seat()).filter(fault -> !sides().contains(waiver.seat()))
                    : Optional.of(say(
                            "ruling.not-waivable",
                            waiver.rule(),
                            Names.suggestion(waiver.rule(), OrderRulings.WAIVABLE)));
        } else if (order instanceof CommonRulingSyntax.Tell tell) {
            amendments.add(new ReportRuling.Paragraph(tell.side(), tell.text()));
        } else if (order instanceof ReportRuling amendment) {
            amendments.add(amendment);
        }
        return Optional.empty();
    }

    /** In review he may rule on a contact that the turn has yet to make. It is looked for again at the turn's end. */
    private Optional<Words> weigh(Army army, RulingSyntax.Weigh weigh) {
        String id = weigh.contact().toUpperCase(Locale.ROOT);
        List<String> known =
                army.hq().intelligence().contacts().stream().map(Contact::id).toList();
        if (!known.contains(id)) {
            if (!id.matches("C[0-9]{1,6}") || known.stream().anyMatch(other -> number(other) > number(id))) {
                return Optional.of(say("ruling.no-contact", army.hq().side().name(), weigh.contact()));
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
            amendment
                    .applyTo(field.army(amendment.side()))
                    .ifPresent(
                            fault -> field.log(Event.of(Event.RULING, "", field.words(Event.IGNORED_RULING, fault))));
        }
    }
}
