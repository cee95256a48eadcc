package fieldpost.systems.platoon.report;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import fieldpost.fog.Contact;
import fieldpost.map.Area;
import fieldpost.map.Hex;
import fieldpost.orders.Names;
import fieldpost.rulebook.Working;
import fieldpost.systems.platoon.rules.Kind;
import fieldpost.systems.platoon.rules.Morale;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.rules.orders.OpsheetType;
import fieldpost.systems.platoon.staff.Headquarters;
import fieldpost.systems.platoon.staff.Journal;
import fieldpost.systems.platoon.staff.Journal.Deed;
import fieldpost.systems.platoon.staff.Reason;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * What one company did and suffered.
 *
 * @param isOne whether the units can be spoken of as one, and so need no naming when all did the same
 */
record Story(Headquarters hq, List<Unit> units, boolean isOne) {
    /** Reasons that only say that a unit is where it should be, or that the unit table tells well enough. */
    private static final Set<Reason> UNREMARKABLE =
            EnumSet.of(Reason.SHAKEN, Reason.NO_ORDERS, Reason.OBSERVING, Reason.KEEPING_TOGETHER);

    private Journal journal() {
        return hq.journal();
    }

    private Wording wording() {
        return new Wording(hq);
    }

    String tell() {
        return Stream.of(
                        deed(Deed.ARRIVED, "arrived on the field"),
                        movement(),
                        fire(),
                        incoming(),
                        melees(),
                        losses(),
                        deeds(),
                        reasons())
                .flatMap(List::stream)
                .collect(joining(" "));
    }

    List<Working> workings() {
        return Stream.concat(
                        shootings().stream().map(Journal.Shooting::working),
                        journal().checks().stream()
                                .filter(check -> units.contains(check.unit()))
                                .map(Journal.Check::working))
                .distinct()
                .toList();
    }

    private List<Unit> where(Predicate<Unit> test) {
        return units.stream().filter(test).toList();
    }

    private boolean involves(List<Unit> others) {
        return others.stream().anyMatch(units::contains);
    }

    /** A sentence about some of the units; none if there are none. */
    private List<String> say(List<Unit> who, String what) {
        if (who.isEmpty()) {
            return List.of();
        }
        return List.of(
                (isOne && who.size() == units.size() ? Wording.capital(what) : Wording.names(who) + " " + what) + ".");
    }

    private List<String> movement() {
        List<Unit> moved = where(unit -> unit.isOnMap()
                && !journal().trail(unit).isEmpty()
                && !journal().trail(unit).get(0).equals(unit.hex())
                && !ran(unit));
        List<String> sentences = new ArrayList<>();
        moved.stream()
                .collect(groupingBy(
                        unit -> verb(unit) + (isOne ? "" : hq.map().label(unit.hex())), LinkedHashMap::new, toList()))
                .values()
                .forEach(group -> {
                    Hex from = Area.of(group.stream()
                                    .map(unit -> journal().trail(unit).get(0))
                                    .toList())
                            .centre();
                    Hex to = Area.of(group.stream().map(Unit::hex).toList()).centre();
                    String origin =
                            from.distanceTo(to) > 2 ? " from " + wording().place(from) : "";
                    sentences.addAll(say(
                            group,
                            verb(group.get(0)) + origin + " to " + wording().place(to)));
                });
        return sentences;
    }

    private boolean ran(Unit unit) {
        return journal().did(unit, Deed.RAN);
    }

    private String verb(Unit unit) {
        if (hq.plans().duty(unit).isFallingBack()
                || journal()
                        .reason(unit)
                        .filter(reason -> reason == Reason.RETREATING || reason == Reason.RALLIED)
                        .isPresent()) {
            return "fell back";
        }
        return hq.plans()
                        .of(unit)
                        .filter(plan -> plan.type() == OpsheetType.ATTACK
                                && !unit.kind().isSupportWeapon())
                        .isPresent()
                ? "advanced"
                : "moved";
    }

    private List<Journal.Shooting> shootings() {
        return journal().shootings().stream()
                .filter(shooting -> involves(shooting.firers()))
                .toList();
    }

    private List<String> fire() {
        List<Journal.Shooting> ranged =
                shootings().stream().filter(shooting -> !shooting.inAssault()).toList();
        List<String> sentences = new ArrayList<>();
        List<Journal.Shooting> aimed =
                ranged.stream().filter(shooting -> shooting.target() != null).toList();
        if (!aimed.isEmpty()) {
            Journal.Effect best =
                    Collections.max(aimed.stream().map(Journal.Shooting::effect).toList());
            List<Contact> targets = lastOfEach(aimed.stream().map(shooting -> requireNonNull(shooting.target())));
            long kills = aimed.stream()
                    .filter(shooting -> shooting.effect() == Journal.Effect.DESTROYED
                            && Kind.of(requireNonNull(shooting.target())) == Kind.VEHICLE)
                    .count();
            String effect = kills > 0
                    ? ", and knocked out " + Wording.count((int) kills, "vehicle")
                    : "; " + Wording.effect(best);
            sentences.addAll(say(firers(aimed), "fired on " + wording().enemies(targets) + effect));
        }
        List<Journal.Shooting> blind =
                ranged.stream().filter(shooting -> shooting.target() == null).toList();
        sentences.addAll(say(
                firers(blind),
                "fired blind at "
                        + wording()
                                .places(blind.stream()
                                        .map(Journal.Shooting::hex)
                                        .toList())));
        return sentences;
    }

    /** A contact that was fired on as it moved is named once, where it was last. */
    private static List<Contact> lastOfEach(Stream<Contact> contacts) {
        Map<String, Contact> last = new LinkedHashMap<>();
        contacts.forEach(contact -> last.put(contact.id(), contact));
        return List.copyOf(last.values());
    }

    private List<Unit> firers(List<Journal.Shooting> shootings) {
        return where(unit ->
                shootings.stream().anyMatch(shooting -> shooting.firers().contains(unit)));
    }

    private List<String> incoming() {
        List<Journal.Incoming> fires = journal().incoming().stream()
                .filter(fire -> involves(fire.units()) && !fire.inAssault())
                .toList();
        List<Contact> seen =
                lastOfEach(fires.stream().map(Journal.Incoming::from).filter(Objects::nonNull));
        Stream<String> unseen =
                fires.stream().filter(fire -> fire.from() == null).map(Journal.Incoming::source);
        String sources = Wording.and(Stream.concat(
                unseen, seen.isEmpty() ? Stream.empty() : Stream.of(wording().enemies(seen))));
        return say(
                where(unit -> fires.stream().anyMatch(fire -> fire.units().contains(unit))),
                "came under fire from " + sources);
    }

    private List<String> melees() {
        List<String> sentences = new ArrayList<>();
        for (Journal.Melee melee : journal().melees()) {
            String place = wording().place(melee.hex());
            String what = melee.attacking()
                    ? (melee.ambush() ? "ran into an unseen enemy at " : "assaulted ")
                            + place
                            + (melee.won() ? " and took it" : " and could not take it")
                    : "met an assault at " + place + (melee.won() ? " and threw it back" : " and lost the ground");
            sentences.addAll(say(where(melee.units()::contains), what));
        }
        return sentences;
    }

    private List<String> losses() {
        List<String> sentences = new ArrayList<>();
        List<String> hurt = where(unit -> unit.isOnMap() && journal().losses(unit) > 0).stream()
                .map(unit -> unit + " lost " + Wording.count(journal().losses(unit), "step"))
                .toList();
        if (!hurt.isEmpty()) {
            sentences.add(Names.list(hurt, "and") + ".");
        }
        List<Unit> gone = where(unit -> unit.isLost() && !journal().did(unit, Deed.SURRENDERED));
        sentences.addAll(
                state(gone, "was", "were", gone.stream().allMatch(Unit::isVehicle) ? "knocked out" : "destroyed"));
        sentences.addAll(deed(Deed.SURRENDERED, "surrendered"));
        List<Unit> fled = where(unit -> unit.isOnMap() && ran(unit));
        sentences.addAll(say(
                fled,
                "gave way and ran to "
                        + wording().places(fled.stream().map(Unit::hex).toList())));
        for (Morale morale : List.of(Morale.SUPPRESSED, Morale.PARALYSED)) {
            sentences.addAll(
                    state(where(unit -> unit.isOnMap() && unit.morale() == morale), "is", "are", Names.of(morale)));
        }
        return sentences;
    }

    private static List<String> state(List<Unit> who, String singular, String plural, String state) {
        return who.isEmpty()
                ? List.of()
                : List.of(Wording.names(who) + " " + (who.size() == 1 ? singular : plural) + " " + state + ".");
    }

    private List<String> deeds() {
        return Stream.of(
                        say(
                                where(unit -> journal().did(unit, Deed.RECOVERED) && unit.isOnMap() && unit.isSteady()),
                                "spent the turn recovering"),
                        deed(Deed.DISMOUNTED, "dismounted"),
                        deed(Deed.LAID_SMOKE, "laid smoke"),
                        deed(Deed.HID, "went into hiding"),
                        deed(Deed.UNHID, "came out of hiding"),
                        deed(Deed.DUG_IN, "finished digging in"))
                .flatMap(List::stream)
                .toList();
    }

    private List<String> deed(Deed deed, String words) {
        return say(where(unit -> journal().did(unit, deed)), words);
    }

    private List<String> reasons() {
        List<String> sentences = new ArrayList<>();
        for (Reason reason : Reason.values()) {
            if (!UNREMARKABLE.contains(reason)) {
                sentences.addAll(say(
                        where(unit -> unit.isOnMap() && journal().reason(unit).equals(Optional.of(reason))),
                        reason.words()));
            }
        }
        return sentences;
    }
}
