package fieldpost.systems.platoon.staff.check;

import static fieldpost.systems.platoon.rules.PlatoonMessages.say;

import fieldpost.engine.orders.Names;
import fieldpost.engine.wording.Words;
import fieldpost.systems.platoon.staff.Headquarters;
import java.util.List;
import java.util.stream.Stream;

/** Answers for names of units, companies and formations that a commander cannot use. */
record UnknownNames(Headquarters hq) {
    Words unknown(String who) {
        if (!hq.roster().named(who).isEmpty()) {
            return say("name.destroyed", who);
        }
        List<String> known = hq.roster().living().stream()
                .flatMap(unit -> Stream.of(unit.id(), unit.company()))
                .filter(name -> !name.isEmpty())
                .distinct()
                .toList();
        Words suggestion = Names.suggestion(who, known);
        return say("name.unknown", who, suggestion.isEmpty() ? say("name.use-ids") : suggestion);
    }

    Words notYours(String who) {
        return hq.roster().named(who).stream()
                .filter(unit -> !unit.isGone())
                .findFirst()
                .map(unit -> say("name.not-yours", who, hq.side().nameOf(unit.formation())))
                .orElseGet(() -> unknown(who));
    }

    /** What a writer could put in place of a name that is wrong. */
    static Words advice(List<String> known) {
        return known.isEmpty() ? say("order.remove-line") : say("order.write-one", Names.list(known, "or"));
    }

    Words noSuchFormation(String id) {
        return say("name.no-formation", id, Names.list(hq.side().formationIds(), "or"));
    }
}
