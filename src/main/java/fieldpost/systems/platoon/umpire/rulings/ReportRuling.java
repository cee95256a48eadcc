package fieldpost.systems.platoon.umpire.rulings;

import static fieldpost.systems.common.umpire.CommonRulingSyntax.AT;
import static fieldpost.systems.common.umpire.CommonRulingSyntax.SIDE;

import fieldpost.engine.map.Hex;
import fieldpost.engine.orders.Grammar.Section;
import fieldpost.engine.orders.Grammar.Writer;
import fieldpost.engine.orders.Order;
import fieldpost.engine.orders.Slot;
import fieldpost.engine.orders.Slots;
import fieldpost.engine.orders.Syntax;
import fieldpost.engine.view.Contact;
import fieldpost.engine.view.Observation;
import fieldpost.engine.wording.Verbatim;
import fieldpost.systems.common.umpire.CommonRulingSyntax;
import fieldpost.systems.platoon.rules.UnitKind;
import fieldpost.systems.platoon.umpire.battlefield.Army;
import java.util.List;
import java.util.Optional;

/** A ruling on what a side is told. It is applied when the turn has been played, and the side cannot tell it from the truth. */
sealed interface ReportRuling extends Order {
    Slot<String> CONTACT = Slots.word("Contact");
    Slot<Integer> STRENGTH = Slots.number("Steps", 1, 99).after("strength");
    Slot<UnitKind> KIND = Slots.choice("Kind", List.of(UnitKind.values()));

    Section SECTION = new Section(
            "Reports",
            Writer.REFEREE,
            List.of(
                    Syntax.from("estimate", "Edit an estimate", Estimate::new, SIDE, CONTACT, STRENGTH)
                            .explained(
                                    "The side's contact, such as C3, is reported at that strength until it gets a better look."),
                    Syntax.of(
                                    "plant",
                                    "Plant a false contact",
                                    values -> new Plant(
                                            values.of(SIDE), values.of(KIND), values.of(AT), values.of(STRENGTH)),
                                    SIDE,
                                    KIND,
                                    AT,
                                    STRENGTH)
                            .explained("The side believes that it has glimpsed them there this turn."),
                    CommonRulingSyntax.TELL));

    String side();

    /** Gives its fault, if it has one, and then changes nothing. */
    Optional<String> applyTo(Army army);

    record Estimate(String side, String contact, int strength) implements ReportRuling {
        @Override
        public Optional<String> applyTo(Army army) {
            Optional<Contact> known = army.hq().intelligence().contacts().stream()
                    .filter(each -> each.id().equalsIgnoreCase(contact))
                    .findFirst();
            known.ifPresent(each -> army.spotting().contacts().estimate(each, strength));
            return known.isPresent()
                    ? Optional.empty()
                    : Optional.of(
                            army.hq().side().name() + " has no contact \"" + contact + "\" at the end of the turn.");
        }
    }

    /** Drops a ruling on a contact that the turn did not make after all, lest it fall on a later one. */
    record Foreseen(String side, String contact) implements ReportRuling {
        @Override
        public Optional<String> applyTo(Army army) {
            if (army.hq().intelligence().contacts().stream()
                    .anyMatch(each -> each.id().equals(contact))) {
                return Optional.empty();
            }
            army.hq().standoffs().forgetRuling(contact);
            return Optional.of(army.hq().side().name() + " has no contact \"" + contact + "\" at the end of the turn.");
        }
    }

    record Plant(String side, UnitKind kind, Hex hex, int strength) implements ReportRuling {
        @Override
        public Optional<String> applyTo(Army army) {
            if (!army.roster().at(hex).isEmpty()
                    || !army.hq().intelligence().at(hex).isEmpty()) {
                return Optional.of(army.hq().side().name() + " has a unit or a contact in "
                        + army.hq().map().label(hex) + " at the end of the turn.");
            }
            army.spotting().contacts().plant(kind, hex, strength);
            return Optional.empty();
        }
    }

    record Paragraph(String side, String text) implements ReportRuling {
        @Override
        public Optional<String> applyTo(Army army) {
            army.journal().tell(Observation.Topic.HEADLINE, "", new Verbatim(text));
            return Optional.empty();
        }
    }
}
