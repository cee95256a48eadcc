package fieldpost.systems.platoon.report;

import static fieldpost.systems.platoon.report.Told.say;

import fieldpost.fog.Contact;
import fieldpost.orders.Names;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.staff.Headquarters;
import fieldpost.systems.platoon.staff.Journal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The fire that one company gave and took, assaults apart. */
record Firefights(Headquarters hq, List<Unit> units) {

    List<Journal.Shooting> shootings() {
        return hq.journal().shootings().stream()
                .filter(shooting -> involves(shooting.firers()))
                .toList();
    }

    /** Fire given to and taken from the same enemy is told as one firefight. */
    List<Told> tell() {
        List<Journal.Shooting> ranged =
                shootings().stream().filter(shooting -> !shooting.inAssault()).toList();
        List<Journal.Shooting> aimed =
                ranged.stream().filter(shooting -> shooting.target() != null).toList();
        List<Journal.Shooting> blind =
                ranged.stream().filter(shooting -> shooting.target() == null).toList();
        List<Journal.Incoming> taken = hq.journal().incoming().stream()
                .filter(fire -> involves(fire.units()) && !fire.inAssault())
                .toList();
        List<Contact> targets = lastOfEach(aimed.stream().map(Journal.Shooting::target));
        Predicate<Journal.Incoming> isReturned = fire -> fire.from() != null
                && targets.stream()
                        .anyMatch(target -> target.id().equals(fire.from().id()));

        List<Told> parts = new ArrayList<>();
        if (!aimed.isEmpty()) {
            List<Journal.Incoming> returned = taken.stream().filter(isReturned).toList();
            long kills = aimed.stream().filter(Journal.Shooting::killedAVehicle).count();
            String effect = kills > 0
                    ? "; " + Names.count(kills, "vehicle") + (kills == 1 ? " was" : " were") + " knocked out"
                    : "; "
                            + Wording.effect(Collections.max(
                                    aimed.stream().map(Journal.Shooting::effect).toList()));
            List<Unit> engaged =
                    where(unit -> firers(aimed).contains(unit) || hit(returned).contains(unit));
            parts.addAll(say(
                    engaged,
                    (returned.isEmpty() ? "fired on " : "exchanged fire with ")
                            + new Wording(hq).enemies(targets)
                            + effect));
        }
        parts.addAll(say(
                firers(blind),
                "fired blind "
                        + new Wording(hq)
                                .places(blind.stream()
                                        .map(Journal.Shooting::hex)
                                        .toList())));
        parts.addAll(incoming(taken.stream().filter(isReturned.negate()).toList()));
        return parts;
    }

    /** A contact that was fired on as it moved is named once, where it was last. */
    private static List<Contact> lastOfEach(Stream<@Nullable Contact> contacts) {
        Map<String, Contact> last = new LinkedHashMap<>();
        contacts.filter(Objects::nonNull).forEach(contact -> last.put(contact.id(), contact));
        return List.copyOf(last.values());
    }

    private List<Unit> firers(List<Journal.Shooting> shootings) {
        return where(unit ->
                shootings.stream().anyMatch(shooting -> shooting.firers().contains(unit)));
    }

    private List<Unit> hit(List<Journal.Incoming> fires) {
        return where(unit -> fires.stream().anyMatch(fire -> fire.units().contains(unit)));
    }

    private List<Told> incoming(List<Journal.Incoming> fires) {
        List<Contact> seen = lastOfEach(fires.stream().map(Journal.Incoming::from));
        Stream<String> unseen =
                fires.stream().filter(fire -> fire.from() == null).map(Journal.Incoming::source);
        Stream<String> sources =
                Stream.concat(unseen, seen.isEmpty() ? Stream.empty() : Stream.of(new Wording(hq).enemies(seen)));
        return say(hit(fires), "came under fire from " + Wording.and(sources));
    }

    private boolean involves(List<Unit> others) {
        return others.stream().anyMatch(units::contains);
    }

    private List<Unit> where(Predicate<Unit> test) {
        return units.stream().filter(test).toList();
    }
}
