package fieldpost.systems.common.report;

import fieldpost.engine.map.Hex;
import fieldpost.engine.scenario.Objective;
import fieldpost.engine.view.Contact;
import fieldpost.engine.wording.Fact;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * What a side went through in a turn, as its system sums it up.
 *
 * @param holding the hexes of those of its troops that can hold a place
 * @param contactsBefore as the turn began
 * @param isNew whether a contact is an enemy of whom the side did not know then
 * @param effect what the enemy was seen to suffer in an engagement, if its combatants' accounts do not tell it
 */
public record TurnAccount(
        List<Objective> objectives,
        List<Hex> holding,
        List<Detachment> detachments,
        List<Combatant> combatants,
        List<Contact> contactsBefore,
        Predicate<Contact> isNew,
        Function<Engagement, Optional<Fact>> effect) {
    /** For a system whose contacts keep their numbers, and whose combatants tell of their own hits. */
    public TurnAccount(
            List<Objective> objectives,
            List<Hex> holding,
            List<Detachment> detachments,
            List<Combatant> combatants,
            List<Contact> contactsBefore) {
        this(
                objectives,
                holding,
                detachments,
                combatants,
                contactsBefore,
                contact -> contactsBefore.stream().noneMatch(known -> known.id().equals(contact.id())),
                engagement -> Optional.empty());
    }
}
