package fieldpost.systems.platoon.report;

import static fieldpost.systems.platoon.report.StoryLine.say;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import fieldpost.engine.map.Hex;
import fieldpost.engine.rules.Working;
import fieldpost.engine.wording.Fact;
import fieldpost.engine.wording.Paragraph;
import fieldpost.systems.platoon.report.PlaceFacts.Spot;
import fieldpost.systems.platoon.report.StoryFacts.Assaulted;
import fieldpost.systems.platoon.report.StoryFacts.Broke;
import fieldpost.systems.platoon.report.StoryFacts.Destroyed;
import fieldpost.systems.platoon.report.StoryFacts.Everyone;
import fieldpost.systems.platoon.report.StoryFacts.Gait;
import fieldpost.systems.platoon.report.StoryFacts.InMorale;
import fieldpost.systems.platoon.report.StoryFacts.LostSteps;
import fieldpost.systems.platoon.report.StoryFacts.Moved;
import fieldpost.systems.platoon.report.StoryFacts.NamedUnits;
import fieldpost.systems.platoon.report.StoryFacts.Sentence;
import fieldpost.systems.platoon.report.StoryFacts.SomeOf;
import fieldpost.systems.platoon.report.StoryFacts.WasAssaulted;
import fieldpost.systems.platoon.rules.Morale;
import fieldpost.systems.platoon.rules.OpsheetType;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.staff.HaltReason;
import fieldpost.systems.platoon.staff.Headquarters;
import fieldpost.systems.platoon.staff.SideJournal;
import fieldpost.systems.platoon.staff.SideJournal.Deed;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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
record CompanyStory(Headquarters hq, List<Unit> units, boolean isOne) {
    /** Reasons that only say that a unit is where it should be, or that the unit table tells well enough. */
    private static final Set<HaltReason> UNREMARKABLE = EnumSet.of(
            HaltReason.SHAKEN,
            HaltReason.NO_ORDERS,
            HaltReason.AWAITING_ORDERS,
            HaltReason.OBSERVING,
            HaltReason.KEEPING_TOGETHER,
            HaltReason.TOLD_TO_HOLD,
            HaltReason.DIGGING,
            HaltReason.IN_RESERVE,
            HaltReason.ASSEMBLING,
            HaltReason.RALLIED,
            HaltReason.HIDING,
            HaltReason.ABOARD,
            HaltReason.PARKED,
            HaltReason.NO_TARGET);

    private static final int MOST_NAMES = 4;

    private SideJournal journal() {
        return hq.journal();
    }

    private PlaceSummary whereabouts() {
        return new PlaceSummary(hq);
    }

    /** Where they went, how they fought, what it cost them, and why any did not do as planned. */
    Paragraph tell() {
        List<StoryLine> parts = Stream.of(
                        deed(Deed.ARRIVED),
                        deed(Deed.MOUNTED),
                        movement(),
                        new CompanyFirefights(hq, units).tell(),
                        melees(),
                        losses(),
                        deeds(),
                        reasons())
                .flatMap(List::stream)
                .toList();
        List<Fact> sentences = new ArrayList<>();
        List<Unit> before = units;
        for (Deque<StoryLine> left = new ArrayDeque<>(parts); !left.isEmpty(); ) {
            StoryLine first = left.pop();
            boolean goesOn = !left.isEmpty() && left.element().who().equals(first.who()) && !first.endsSentence();
            sentences.add(new Sentence(
                    subject(first, before),
                    first.what(),
                    first.isCompound(),
                    goesOn ? left.pop().what() : null));
            before = first.who();
        }
        return new Paragraph(sentences);
    }

    /** The whole company needs no naming, unless the sentence before was about a part of it. */
    private @Nullable Fact subject(StoryLine part, List<Unit> before) {
        boolean isAll = isOne && part.who().size() == units.size();
        if (isAll && part.who().equals(before) && !part.isState()) {
            return null;
        } else if (isAll && units.size() > 1) {
            return new Everyone(units.size());
        }
        return name(part);
    }

    /** A long list of ids says less than a number, except of those that are lost or shaken. */
    private Fact name(StoryLine part) {
        List<Unit> who = part.who();
        return who.size() <= MOST_NAMES || part.isState()
                ? new NamedUnits(who.stream().map(Unit::toString).toList())
                : new SomeOf(who.size(), units.size());
    }

    List<Working> workings() {
        return Stream.concat(
                        new CompanyFirefights(hq, units).shootings().stream().map(SideJournal.Shooting::working),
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
        Map<List<?>, List<Unit>> byGait = moved.stream()
                .collect(groupingBy(
                        unit -> isOne ? List.of(gait(unit)) : List.of(gait(unit), unit.hex()),
                        LinkedHashMap::new,
                        toList()));
        for (List<Unit> alike : byGait.values()) {
            for (HexCluster goal : HexCluster.of(alike.stream().map(Unit::hex).toList())) {
                List<Unit> group = alike.stream()
                        .filter(unit -> goal.hexes().contains(unit.hex()))
                        .toList();
                List<Hex> starts =
                        group.stream().map(unit -> journal().trail(unit).get(0)).toList();
                parts.addAll(
                        say(group, new Moved(gait(group.get(0)), whereabouts().way(starts, goal))));
            }
        }
        return parts;
    }

    private boolean ran(Unit unit) {
        return journal().did(unit, Deed.RAN);
    }

    private Gait gait(Unit unit) {
        if (hq.plans().duty(unit).isFallingBack()
                || journal()
                        .reason(unit)
                        .filter(reason -> reason == HaltReason.RETREATING || reason == HaltReason.RALLIED)
                        .isPresent()) {
            return Gait.FELL_BACK;
        }
        return hq.plans()
                        .of(unit)
                        .filter(plan -> plan.type() == OpsheetType.ATTACK
                                && !unit.kind().isSupportWeapon()
                                && !unit.type().isTruck())
                        .isPresent()
                ? Gait.ADVANCED
                : Gait.MOVED;
    }

    private List<StoryLine> melees() {
        List<StoryLine> parts = new ArrayList<>();
        for (SideJournal.Melee melee : journal().melees()) {
            parts.addAll(say(where(melee.units()::contains), account(melee)));
        }
        return parts;
    }

    private Fact account(SideJournal.Melee melee) {
        Spot place = whereabouts().place(melee.hex());
        return melee.attacking()
                ? new Assaulted(place, melee.ambush(), melee.won())
                : new WasAssaulted(place, melee.won());
    }

    private List<StoryLine> losses() {
        List<StoryLine> parts = new ArrayList<>();
        where(unit -> unit.isOnMap() && journal().losses(unit) > 0).stream()
                .collect(groupingBy(journal()::losses, TreeMap::new, toList()))
                .forEach((steps, hurt) -> parts.addAll(say(hurt, new LostSteps(steps, hurt.size()))));
        List<Unit> gone = where(unit -> unit.isLost() && !journal().did(unit, Deed.SURRENDERED));
        parts.addAll(say(gone, new Destroyed(gone.size(), gone.stream().allMatch(Unit::isVehicle))));
        parts.addAll(deed(Deed.SURRENDERED));
        List<Unit> fled = where(unit -> unit.isOnMap() && ran(unit));
        parts.addAll(say(
                fled,
                new Broke(whereabouts().places(fled.stream().map(Unit::hex).toList()))));
        for (Morale morale : List.of(Morale.SUPPRESSED, Morale.PARALYSED)) {
            parts.addAll(state(where(unit -> unit.isOnMap() && unit.morale() == morale), morale));
        }
        return parts;
    }

    private static List<StoryLine> state(List<Unit> who, Morale morale) {
        return say(who, new InMorale(who.size(), morale));
    }

    private List<StoryLine> deeds() {
        return Stream.of(
                        state(
                                where(unit -> journal().did(unit, Deed.RECOVERED) && unit.isOnMap() && unit.isSteady()),
                                Morale.STEADY),
                        deed(Deed.DISMOUNTED),
                        deed(Deed.LAID_SMOKE),
                        deed(Deed.HID),
                        deed(Deed.UNHID),
                        deed(Deed.DUG_IN),
                        deed(Deed.LEFT))
                .flatMap(List::stream)
                .toList();
    }

    private List<StoryLine> deed(Deed deed) {
        return say(where(unit -> journal().did(unit, deed)), deed);
    }

    private List<StoryLine> reasons() {
        List<StoryLine> parts = new ArrayList<>();
        for (HaltReason reason : HaltReason.values()) {
            if (!UNREMARKABLE.contains(reason)) {
                parts.addAll(say(
                        where(unit -> unit.isOnMap() && journal().reason(unit).equals(Optional.of(reason))), reason));
            }
        }
        return parts;
    }
}
