package fieldpost.systems.platoon.report;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import fieldpost.fog.Contact;
import fieldpost.map.Area;
import fieldpost.map.Hex;
import fieldpost.orders.Names;
import fieldpost.rulebook.Working;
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
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What one company did and suffered.
 *
 * @param isOne whether the units can be spoken of as one, and so need no naming when all did the same
 */
record Story(Headquarters hq, List<Unit> units, boolean isOne) {
    /** Reasons that only say that a unit is where it should be, or that the unit table tells well enough. */
    private static final Set<Reason> UNREMARKABLE =
            EnumSet.of(Reason.SHAKEN, Reason.NO_ORDERS, Reason.OBSERVING, Reason.KEEPING_TOGETHER);

    private static final int MOST_CLAUSES = 2;
    private static final int MOST_NAMES = 4;

    /** Something that some units did. Two in a row about the same units make one sentence. */
    private record Told(List<Unit> who, String what) {
        boolean isState() {
            return what.matches("(is|are|was|were) .*");
        }
    }

    private Journal journal() {
        return hq.journal();
    }

    private Wording wording() {
        return new Wording(hq);
    }

    /** Where they went, how they fought, what it cost them, and why any did not do as planned. */
    String tell() {
        List<Told> parts = Stream.of(
                        deed(Deed.ARRIVED, "arrived"), movement(), fire(), melees(), losses(), deeds(), reasons())
                .flatMap(List::stream)
                .toList();
        List<String> sentences = new ArrayList<>();
        for (int first = 0, next; first < parts.size(); first = next) {
            List<Unit> who = parts.get(first).who();
            next = first + 1;
            while (next < parts.size()
                    && next < first + MOST_CLAUSES
                    && parts.get(next).who().equals(who)
                    && !parts.get(next - 1).what().contains(";")
                    && !parts.get(next).isState()) {
                next++;
            }
            String what = String.join(
                    next - first > 1 && parts.get(first).what().contains(" and ") ? ", and " : " and ",
                    parts.subList(first, next).stream().map(Told::what).toList());
            boolean isAll =
                    isOne && who.size() == units.size() && !parts.get(first).isState();
            sentences.add((isAll ? Wording.capital(what) : name(parts.get(first)) + " " + what) + ".");
        }
        return String.join(" ", sentences);
    }

    /** A long list of ids says less than a number, except of those that are lost or shaken. */
    private String name(Told part) {
        List<Unit> who = part.who();
        return who.size() <= MOST_NAMES || part.isState() ? Wording.names(who) : who.size() + " of the " + units.size();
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

    private static List<Told> say(List<Unit> who, String what) {
        return who.isEmpty() ? List.of() : List.of(new Told(who, what));
    }

    private List<Told> movement() {
        List<Unit> moved = where(unit -> unit.isOnMap()
                && !journal().trail(unit).isEmpty()
                && !journal().trail(unit).get(0).equals(unit.hex())
                && !ran(unit));
        List<Told> parts = new ArrayList<>();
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
                    parts.addAll(say(
                            group,
                            verb(group.get(0)) + origin + " to " + wording().place(to)));
                });
        return parts;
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

    /** Fire given to and taken from the same enemy is told as one firefight. */
    private List<Told> fire() {
        List<Journal.Shooting> ranged =
                shootings().stream().filter(shooting -> !shooting.inAssault()).toList();
        List<Journal.Shooting> aimed =
                ranged.stream().filter(shooting -> shooting.target() != null).toList();
        List<Journal.Shooting> blind =
                ranged.stream().filter(shooting -> shooting.target() == null).toList();
        List<Journal.Incoming> taken = journal().incoming().stream()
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
                    ? "; " + Wording.count((int) kills, "vehicle") + (kills == 1 ? " was" : " were") + " knocked out"
                    : "; "
                            + Wording.effect(Collections.max(
                                    aimed.stream().map(Journal.Shooting::effect).toList()));
            List<Unit> engaged =
                    where(unit -> firers(aimed).contains(unit) || hit(returned).contains(unit));
            parts.addAll(say(
                    engaged,
                    (returned.isEmpty() ? "fired on " : "exchanged fire with ")
                            + wording().enemies(targets)
                            + effect));
        }
        parts.addAll(say(
                firers(blind),
                "fired blind "
                        + wording()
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
        Stream<String> sources = Stream.concat(
                unseen, seen.isEmpty() ? Stream.empty() : Stream.of(wording().enemies(seen)));
        return say(hit(fires), "came under fire from " + Wording.and(sources));
    }

    private List<Told> melees() {
        List<Told> parts = new ArrayList<>();
        for (Journal.Melee melee : journal().melees()) {
            String place = wording().place(melee.hex());
            String what = melee.attacking()
                    ? (melee.ambush() ? "ran into an unseen enemy at " : "assaulted ")
                            + place
                            + (melee.won() ? " and took it" : " and could not take it")
                    : "met an assault at " + place + (melee.won() ? " and threw it back" : " and lost the ground");
            parts.addAll(say(where(melee.units()::contains), what));
        }
        return parts;
    }

    private List<Told> losses() {
        List<Told> parts = new ArrayList<>();
        where(unit -> unit.isOnMap() && journal().losses(unit) > 0).stream()
                .collect(groupingBy(journal()::losses, TreeMap::new, toList()))
                .forEach((steps, hurt) -> parts.addAll(
                        say(hurt, "lost " + Wording.count(steps, "step") + (hurt.size() > 1 ? " each" : ""))));
        List<Unit> gone = where(unit -> unit.isLost() && !journal().did(unit, Deed.SURRENDERED));
        parts.addAll(state(gone, "was", "were", gone.stream().allMatch(Unit::isVehicle) ? "knocked out" : "destroyed"));
        parts.addAll(deed(Deed.SURRENDERED, "surrendered"));
        List<Unit> fled = where(unit -> unit.isOnMap() && ran(unit));
        parts.addAll(say(
                fled,
                "broke, ending up "
                        + wording().places(fled.stream().map(Unit::hex).toList())));
        for (Morale morale : List.of(Morale.SUPPRESSED, Morale.PARALYSED)) {
            parts.addAll(
                    state(where(unit -> unit.isOnMap() && unit.morale() == morale), "is", "are", Names.of(morale)));
        }
        return parts;
    }

    private static List<Told> state(List<Unit> who, String singular, String plural, String state) {
        return say(who, (who.size() == 1 ? singular : plural) + " " + state);
    }

    private List<Told> deeds() {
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

    private List<Told> deed(Deed deed, String words) {
        return say(where(unit -> journal().did(unit, deed)), words);
    }

    private List<Told> reasons() {
        List<Told> parts = new ArrayList<>();
        for (Reason reason : Reason.values()) {
            if (!UNREMARKABLE.contains(reason)) {
                parts.addAll(say(
                        where(unit -> unit.isOnMap() && journal().reason(unit).equals(Optional.of(reason))),
                        reason.words()));
            }
        }
        return parts;
    }
}
