package fieldpost.systems.platoon.report;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import fieldpost.engine.items.Items;
import fieldpost.engine.map.Hex;
import fieldpost.engine.rules.Working;
import fieldpost.engine.view.OwnUnit;
import fieldpost.engine.wording.Fact;
import fieldpost.engine.wording.Paragraph;
import fieldpost.engine.wording.Words;
import fieldpost.systems.common.report.Detachment;
import fieldpost.systems.common.report.Detachment.Gait;
import fieldpost.systems.platoon.report.StoryFacts.Did;
import fieldpost.systems.platoon.report.StoryFacts.InMorale;
import fieldpost.systems.platoon.report.StoryFacts.OtherUnits;
import fieldpost.systems.platoon.report.StoryFacts.SomeOf;
import fieldpost.systems.platoon.rules.Morale;
import fieldpost.systems.platoon.rules.OpsheetType;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.staff.HaltReason;
import fieldpost.systems.platoon.staff.Headquarters;
import fieldpost.systems.platoon.staff.SideJournal.Deed;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * Where one company is, what it did besides fighting, and why any of it did not do as planned.
 *
 * @param units those that are on the map, or were in this turn
 */
record CompanyStory(Headquarters hq, List<Unit> units) {
    /** Reasons that only say that a unit is where it should be, or that the annex tells well enough. */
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

    /** An engagement or the annex tells the others. */
    private static final Set<Deed> WORTH_TELLING =
            EnumSet.complementOf(EnumSet.of(Deed.RAN, Deed.SURRENDERED, Deed.RECOVERED));

    private static final int MOST_NAMES = 4;

    /** In the roster's order. The units of a formation that are in no company go together. */
    static List<CompanyStory> all(Headquarters hq) {
        return hq
                .roster()
                .where(unit -> unit.isOnMap()
                        || hq.journal().losses(unit) > 0
                        || hq.journal().did(unit, Deed.LEFT))
                .stream()
                .collect(groupingBy(unit -> List.of(unit.formation(), unit.company()), LinkedHashMap::new, toList()))
                .values()
                .stream()
                .map(units -> new CompanyStory(hq, units))
                .toList();
    }

    private Words name() {
        Unit first = units.get(0);
        if (!first.company().isEmpty()) {
            return hq.side().nameOfCompany(first.company());
        }
        return units.size() < MOST_NAMES ? Words.and(CompanyFight.names(units)) : Words.of(new OtherUnits());
    }

    Detachment told(Function<Unit, OwnUnit> describe) {
        Unit first = units.get(0);
        List<Unit> whole = first.company().isEmpty() ? units : hq.roster().companyOf(first, unit -> true);
        int full = Items.sum(
                whole, unit -> unit.isOnMap() || unit.isLost() ? unit.type().steps() : 0);
        List<HaltReason> halts = halts();
        return new Detachment(
                first.formation(),
                name(),
                Items.map(where(Unit::isOnMap), describe),
                full,
                Items.sum(units, hq.journal()::losses),
                gait(),
                doings(halts),
                halts.stream()
                        .map(reason -> Working.under(HaltRules.of(reason)).giving(reason))
                        .toList());
    }

    private List<Unit> where(Predicate<Unit> test) {
        return Items.where(units, test);
    }

    /** That of most of its units. */
    private Gait gait() {
        List<Gait> gaits = Items.map(where(Unit::isOnMap), this::gait);
        return gaits.stream()
                .max(Comparator.<Gait>comparingInt(gait -> Collections.frequency(gaits, gait))
                        .thenComparing(gait -> gait))
                .orElse(Gait.STAYED);
    }

    private Gait gait(Unit unit) {
        List<Hex> trail = hq.journal().trail(unit);
        if (trail.isEmpty() || trail.get(0).equals(unit.hex())) {
            return Gait.STAYED;
        } else if (hq.journal().did(unit, Deed.RAN)
                || hq.plans().duty(unit).isFallingBack()
                || isFor(unit, HaltReason.RETREATING)
                || isFor(unit, HaltReason.RALLIED)) {
            return Gait.FELL_BACK;
        }
        boolean attacks = hq.plans()
                .of(unit)
                .filter(plan -> plan.type() == OpsheetType.ATTACK)
                .isPresent();
        return attacks && !unit.kind().isSupportWeapon() && !unit.type().isTruck() ? Gait.ADVANCED : Gait.MOVED;
    }

    private boolean isFor(Unit unit, HaltReason reason) {
        return unit.isOnMap() && hq.journal().reason(unit).equals(Optional.of(reason));
    }

    private List<HaltReason> halts() {
        Set<HaltReason> halts = EnumSet.noneOf(HaltReason.class);
        where(Unit::isOnMap).forEach(unit -> hq.journal().reason(unit).ifPresent(halts::add));
        halts.removeAll(UNREMARKABLE);
        return List.copyOf(halts);
    }

    private Paragraph doings(List<HaltReason> halts) {
        List<Fact> sentences = new ArrayList<>();
        for (Deed deed : WORTH_TELLING) {
            List<Unit> who = where(unit -> hq.journal().did(unit, deed));
            if (!who.isEmpty()) {
                sentences.add(new Did(names(who), deed));
            }
        }
        halts.forEach(reason -> sentences.add(new Did(names(where(unit -> isFor(unit, reason))), reason)));
        for (Morale morale : Morale.values()) {
            List<Unit> who = where(unit -> unit.isOnMap() && unit.morale() == morale && !unit.isSteady());
            if (!who.isEmpty()) {
                sentences.add(new InMorale(CompanyFight.names(who), morale));
            }
        }
        return new Paragraph(sentences);
    }

    /** All of them need no naming, and a long list of ids says less than a number. */
    private List<Words> names(List<Unit> who) {
        if (who.size() == units.size()) {
            return List.of();
        }
        return who.size() <= MOST_NAMES
                ? CompanyFight.names(who)
                : List.of(Words.of(new SomeOf(who.size(), units.size())));
    }
}
