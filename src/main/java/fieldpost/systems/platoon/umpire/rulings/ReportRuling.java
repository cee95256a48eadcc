package fieldpost.systems.platoon.umpire.rulings;

import static fieldpost.systems.common.umpire.CommonRulingSyntax.AT;
import static fieldpost.systems.common.umpire.CommonRulingSyntax.SIDE;
import static fieldpost.systems.platoon.rules.PlatoonMessages.say;

import fieldpost.engine.map.Hex;
import fieldpost.engine.orders.Grammar.Section;
import fieldpost.engine.orders.Grammar.Writer;
import fieldpost.engine.orders.Order;
import fieldpost.engine.orders.Slot;
import fieldpost.engine.orders.Slots;
import fieldpost.engine.view.Contact;
import fieldpost.engine.view.Observation;
import fieldpost.engine.wording.Words;
import fieldpost.systems.common.rules.SyntaxBook;
import fieldpost.systems.common.umpire.CommonRulingSyntax;
import fieldpost.systems.platoon.rules.UnitKind;
import fieldpost.systems.platoon.umpire.battlefield.Army;
import java.util.List;
import java.util.Optional;

/** A ruling on what a side is told. It is applied when the turn has been played, and the side cannot tell it from the truth. */
sealed interface ReportRuling extends Order {
    SyntaxBook BOOK = new SyntaxBook("platoon");
    Slot<String> CONTACT = Slots.word("Contact");
    Slot<Integer> STRENGTH = Slots.number("Steps", "STEPS", 1, 99).after("strength");
    Slot<UnitKind> KIND = Slots.choice("Kind", List.of(UnitKind.values()));

    Section SECTION = new Section(
            "Reports",
            Writer.REFEREE,
            List.of(
                    BOOK.from("estimate", Estimate::new, SIDE, CONTACT, STRENGTH),
                    BOOK.of(
                            "plant",
                            values -> new Plant(values.of(SIDE), values.of(KIND), values.of(AT), values.of(STRENGTH)),
                            SIDE,
                            KIND,
                            AT,
                            STRENGTH),
                    CommonRulingSyntax.TELL));

    String side();

    /** Gives its fault, if it has one, and then changes nothing. */
    Optional<Words> applyTo(Army army);

    record Estimate(String side, String contact, int strength) implements ReportRuling {
        @Override
        public Optional<Words> applyTo(Army army) {
            Optional<Contact> known = army.hq().intelligence().contacts().stream()
                    .filter(each -> each.id().equalsIgnoreCase(contact))
                    .findFirst();
            known.ifPresent(each -> army.spotting().contacts().estimate(each, strength));
            return known.isPresent()
                    ? Optional.empty()
                    : Optional.of(
                            say("ruling.no-contact-at-end", army.hq().side().name(), contact));
        }
    }

    /** Drops a ruling on a contact that the turn did not make after all, lest it fall on a later one. */
    record Foreseen(String side, String contact) implements ReportRuling {
        @Override
        public Optional<Words> applyTo(Army army) {
            if (army.hq().intelligence().contacts().stream()
                    .anyMatch(each -> each.id().equals(contact))) {
                return Optional.empty();
            }
            army.hq().standoffs().forgetRuling(contact);
            return Optional.of(say("ruling.no-contact-at-end", army.hq().side().name(), contact));
        }
    }

    record Plant(String side, UnitKind kind, Hex hex, int strength) implements ReportRuling {
        @Override
        public Optional<Words> applyTo(Army army) {
            if (!army.roster().at(hex).isEmpty()
                    || !army.hq().intelligence().at(hex).isEmpty()) {
                return Optional.of(say(
                        "ruling.hex-known",
                        army.hq().side().name(),
                        army.hq().map().label(hex)));
            }
            army.spotting().contacts().plant(kind, hex, strength);
            return Optional.empty();
        }
    }

    record Paragraph(String side, String text) implements ReportRuling {
        @Override
        public Optional<Words> applyTo(Army army) {
            army.journal().tell(Observation.Topic.HEADLINE, "", Words.verbatim(text));
            return Optional.empty();
        }
    }
}
