package fieldpost.systems.platoon.staff.check;

import fieldpost.engine.orders.Names;
import fieldpost.systems.platoon.staff.Headquarters;
import java.util.List;
import java.util.stream.Stream;

/** Answers for names of units, companies and formations that a commander cannot use. */
record UnknownNames(Headquarters hq) {
    String unknown(String who) {
        if (!hq.roster().named(who).isEmpty()) {
            return who + " has been destroyed. Leave it out.";
        }
        List<String> known = hq.roster().living().stream()
                .flatMap(unit -> Stream.of(unit.id(), unit.company()))
                .filter(name -> !name.isEmpty())
                .distinct()
                .toList();
        String suggestion = Names.suggestion(who, known);
        return "Your side has no unit or company \"" + who + "\"."
                + (suggestion.isEmpty() ? " Use the ids in your report." : suggestion);
    }

    String notYours(String who) {
        return hq.roster().named(who).stream()
                .filter(unit -> !unit.isLost())
                .findFirst()
                .map(unit -> who + " belongs to " + hq.side().nameOf(unit.formation())
                        + ". Leave it out, or have it attached to you first.")
                .orElseGet(() -> unknown(who));
    }

    String noSuchFormation(String id) {
        return "Your side has no formation \"" + id + "\". Write "
                + Names.list(hq.side().formationIds(), "or") + ".";
    }
}
