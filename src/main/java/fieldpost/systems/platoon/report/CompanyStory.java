package fieldpost.systems.platoon.report;

import static fieldpost.systems.platoon.report.StoryLine.say;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import fieldpost.engine.map.Hex;
import fieldpost.engine.orders.Names;
import fieldpost.engine.rules.Working;
import fieldpost.systems.platoon.rules.Morale;
import fieldpost.systems.platoon.rules.OpsheetType;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.staff.HaltReason;
import fieldpost.systems.platoon.staff.Headquarters;
import fieldpost.systems.platoon.staff.SideJournal;
import fieldpost.systems.platoon.staff.SideJournal.Deed;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * What one company did and suffered.
 *
 * @param isOne whether the units can be spoken of as one, and so need no naming when all did the same
 */
record CompanyStory(Headquarters hq, List<Unit> units, boolean isOne) {
    /** Reasons that only say that a unit is where it should be, or that the unit table tells well enough. */
    private static final Set<HaltReason> UNREMARKABLE = EnumSet.of(
            HaltReason.SHAKEN,
            HaltReason.NO_ORDERS,
            HaltReason.OBSERVING,
            HaltReason.KEEPING_TOGETHER,
            HaltReason.TOLD_TO_HOLD,
            HaltReason.DIGGING,
            HaltReason.IN_RESERVE,
            HaltReason.ASSEMBLING,
            HaltReason.RALLIED,
            HaltReason.HIDING,
            HaltReason.NO_TARGET);

    private static final int MOST_CLAUSES = 2;
    private static final int MOST_NAMES = 4;

    private SideJournal journal() {
        return hq.journal();
    }

    private ReportPhrases wording() {
        return new ReportPhrases(hq);
    }

    /** Where they went, how they fought, what it cost them, and why any did not do as planned. */
    String tell() {
        List<StoryLine> parts = Stream.of(
                        deed(Deed.ARRIVED, "arrived"),
                        movement(),
                        new Firefights(hq, units).tell(),
                        melees(),
                        losses(),
                        deeds(),
                        reasons())
                .flatMap(List::stream)
                .toList();
        List<String> sentences = new ArrayList<>();
        for (int first = 0, next; first < parts.size(); first = next) {
            List<Unit> who = parts.get(first).who();
            next = first + 1;
            while (next < parts.size()
                    && next < first + MOST_CLAUSES
                    && parts.get(next).who().equals(who)
                    && !parts.get(next - 1).what().contains(";")) {
                next++;
            }
            String what = String.join(
                    next - first > 1 && parts.get(first).what().matches(".*( and |, ending).*") ? ", and " : " and ",
                    parts.subList(first, next).stream().map(StoryLine::what).toList());
            String subject = subject(
                    parts.get(first), first == 0 ? units : parts.get(first - 1).who());
            sentences.add((subject.isEmpty() ? ReportPhrases.capital(what) : subject + " " + what) + ".");
        }
        return String.join(" ", sentences);
    }

    /** The whole company needs no naming, unless the sentence before was about a part of it. */
    private String subject(StoryLine part, List<Unit> before) {
        boolean isAll = isOne && part.who().size() == units.size();
        if (isAll && part.who().equals(before) && !part.isState()) {
            return "";
        } else if (isAll && units.size() > 1) {
            return units.size() == 2 ? "Both" : "All";
        }
        return name(part);
    }

    /** A long list of ids says less than a number, except of those that are lost or shaken. */
    private String name(StoryLine part) {
        List<Unit> who = part.who();
        return who.size() <= MOST_NAMES || part.isState()
                ? ReportPhrases.names(who)
                : who.size() + " of the " + units.size();
    }

    List<Working> workings() {
        return Stream.concat(
                        new Firefights(hq, units).shootings().stream().map(SideJournal.Shooting::working),
                        journal().checks().stream()
                                .filter(check -> units.contains(check.unit()))
                                .map(SideJournal.Check::working))
                .distinct()
                .toList();
    }

    private List<Unit> where(Predicate<Unit> test) {
        return units.stream().filter(test).toList();
    }

    private List<StoryLine> movement() {
        List<Unit> moved = where(unit -> unit.isOnMap()
                && !journal().trail(unit).isEmpty()
                && !journal().trail(unit).get(0).equals(unit.hex())
                && !ran(unit));
        List<StoryLine> parts = new ArrayList<>();
        moved.stream()
                .collect(groupingBy(
                        unit -> verb(unit) + (isOne ? "" : hq.map().label(unit.hex())), LinkedHashMap::new, toList()))
                .values()
                .forEach(alike -> ContactCluster.of(
                                alike.stream().map(Unit::hex).toList())
                        .forEach(goal -> {
                            List<Unit> group = alike.stream()
                                    .filter(unit -> goal.hexes().contains(unit.hex()))
                                    .toList();
                            List<Hex> starts = group.stream()
                                    .map(unit -> journal().trail(unit).get(0))
                                    .toList();
                            parts.addAll(say(
                                    group, verb(group.get(0)) + " " + wording().way(starts, goal)));
                        }));
        return parts;
    }

    private boolean ran(Unit unit) {
        return journal().did(unit, Deed.RAN);
    }

    private String verb(Unit unit) {
        if (hq.plans().duty(unit).isFallingBack()
                || journal()
                        .reason(unit)
                        .filter(reason -> reason == HaltReason.RETREATING || reason == HaltReason.RALLIED)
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

    private List<StoryLine> melees() {
        List<StoryLine> parts = new ArrayList<>();
        for (SideJournal.Melee melee : journal().melees()) {
            parts.addAll(say(where(melee.units()::contains), account(melee)));
        }
        return parts;
    }

    private String account(SideJournal.Melee melee) {
        String place = wording().place(melee.hex());
        if (!melee.attacking()) {
            return melee.won() ? "threw back an assault at " + place : "gave way to an assault at " + place;
        } else if (melee.ambush()) {
            return "ran into an unseen enemy at " + place + (melee.won() ? " but took it" : " and could not take it");
        }
        return melee.won() ? "won an assault at " + place : "assaulted " + place + " in vain";
    }

    private List<StoryLine> losses() {
        List<StoryLine> parts = new ArrayList<>();
        where(unit -> unit.isOnMap() && journal().losses(unit) > 0).stream()
                .collect(groupingBy(journal()::losses, TreeMap::new, toList()))
                .forEach((steps, hurt) -> parts.addAll(
                        say(hurt, "lost " + Names.count(steps, "step") + (hurt.size() > 1 ? " each" : ""))));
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

    private static List<StoryLine> state(List<Unit> who, String singular, String plural, String state) {
        return say(who, (who.size() == 1 ? singular : plural) + " " + state);
    }

    private List<StoryLine> deeds() {
        return Stream.of(
                        state(
                                where(unit -> journal().did(unit, Deed.RECOVERED) && unit.isOnMap() && unit.isSteady()),
                                "is",
                                "are",
                                "steady again"),
                        deed(Deed.DISMOUNTED, "dismounted"),
                        deed(Deed.LAID_SMOKE, "laid smoke"),
                        deed(Deed.HID, "went into hiding"),
                        deed(Deed.UNHID, "came out of hiding"),
                        deed(Deed.DUG_IN, "finished digging in"))
                .flatMap(List::stream)
                .toList();
    }

    private List<StoryLine> deed(Deed deed, String words) {
        return say(where(unit -> journal().did(unit, deed)), words);
    }

    private List<StoryLine> reasons() {
        List<StoryLine> parts = new ArrayList<>();
        for (HaltReason reason : HaltReason.values()) {
            if (!UNREMARKABLE.contains(reason)) {
                parts.addAll(say(
                        where(unit -> unit.isOnMap() && journal().reason(unit).equals(Optional.of(reason))),
                        reason.words()));
            }
        }
        return parts;
    }
}
