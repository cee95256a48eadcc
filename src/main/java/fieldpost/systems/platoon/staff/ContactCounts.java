package fieldpost.systems.platoon.staff;

import fieldpost.engine.items.Items;
import fieldpost.engine.view.Contact;
import fieldpost.systems.platoon.rules.HouseRule;
import fieldpost.systems.platoon.rules.OpsheetType;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.rules.UnitKind;
import fieldpost.systems.platoon.staff.OpsheetFacts.HeldUp;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Counts the turns that companies spend in significant contact while without orders, or on a move opsheet. */
public final class ContactCounts {
    public static final int TURNS = 3;

    /** Contact is significant from a third of the company's own strength. */
    private static final int SHARE = 3;

    /** The units of one company that follow one opsheet, or none. */
    public record Group(String formation, String company, int plan) {}

    /**
     * One group's count.
     *
     * @param passed the contacts that halt its move no more
     */
    public record Count(Group group, int turns, List<String> passed) {}

    /**
     * The counts between two turns.
     *
     * @param ruled by contact, whether the referee has ruled it significant
     */
    public record Saved(List<Count> counts, SortedMap<String, Boolean> ruled) {
        static final Saved NONE = new Saved(List.of(), new TreeMap<>());
    }

    private final Headquarters hq;
    private final Map<Group, Count> counts = new LinkedHashMap<>();
    private final SortedMap<String, Boolean> ruled;

    ContactCounts(Saved saved, Headquarters hq) {
        this.hq = hq;
        saved.counts().forEach(count -> counts.put(count.group(), count));
        ruled = new TreeMap<>(saved.ruled());
    }

    Saved save() {
        return new Saved(List.copyOf(counts.values()), new TreeMap<>(ruled));
    }

    /** The ruling is kept with the side's knowledge, so that the live check of its orders goes by it too. */
    public void rule(String contact, boolean significant) {
        ruled.put(contact, significant);
    }

    public void forgetRuling(String contact) {
        ruled.remove(contact);
    }

    private Group groupOf(Unit unit) {
        return new Group(unit.formation(), unit.company(), hq.plans().duty(unit).plan());
    }

    private Count countOf(Unit unit) {
        Group group = groupOf(unit);
        return counts.getOrDefault(group, new Count(group, 0, List.of()));
    }

    /** The unit's company, as far as it shares the unit's orders. */
    public List<Unit> comrades(Unit unit) {
        int plan = hq.plans().duty(unit).plan();
        return hq.roster()
                .companyOf(
                        unit,
                        other -> other.isOnMap()
                                && other.kind() != UnitKind.OBSERVER
                                && hq.plans().duty(other).plan() == plan);
    }

    public int turnsOf(Unit unit) {
        return unit.kind() == UnitKind.OBSERVER ? 0 : countOf(unit).turns();
    }

    public boolean mustRetreat(Unit unit) {
        return hq.plans().of(unit).isEmpty() && turnsOf(unit) >= TURNS;
    }

    /** Whether significant contact holds up the unit's move opsheet now. */
    public boolean halts(Unit unit) {
        return !hq.rules().command().contactFailsMoves()
                && isMarching(unit)
                && turnsOf(unit) < TURNS
                && isSignificant(unit, hq.turn() - 1)
                && !hq.plans().duty(unit).isExcusedFrom(HouseRule.MOVE_UNDER_CONTACT);
    }

    public boolean failsAtFirstContact(Plan plan) {
        return hq.rules().command().contactFailsMoves()
                && hq.plans().members(plan).stream().anyMatch(unit -> hq.isInContact(unit) && isMarching(unit));
    }

    /** On a move opsheet, and not yet at its end. Nobody waits for trucks that are kept back. */
    private boolean isMarching(Unit unit) {
        UnitDuty duty = hq.plans().duty(unit);
        return hq.plans()
                .of(unit)
                .filter(plan -> plan.type() == OpsheetType.MOVE
                        && !duty.isFallingBack()
                        && duty.role() != UnitDuty.Role.IN_RESERVE)
                .filter(plan -> Items.any(
                        comrades(unit),
                        comrade ->
                                !hasArrived(plan, comrade) && (!comrade.type().isTruck() || comrade.equals(unit))))
                .isPresent();
    }

    private boolean hasArrived(Plan plan, Unit unit) {
        UnitTask task = hq.plans().taskOf(plan, unit);
        UnitDuty duty = hq.plans().duty(unit);
        return duty.post().equals(Optional.of(unit.hex()))
                || (duty.leg() >= task.route().size() && task.objective().contains(unit.hex()));
    }

    private boolean isSignificant(Unit unit, int lastTurn) {
        List<Unit> company = comrades(unit);
        List<String> passed = countOf(unit).passed();
        List<Contact> faced = Items.where(
                faced(company), contact -> !passed.contains(contact.id()) && ruled.getOrDefault(contact.id(), true));
        if (hq.rules().command().anyContactCounts()) {
            return !faced.isEmpty()
                    || (passed.isEmpty() && Items.any(company, comrade -> comrade.wasEngagedSince(lastTurn)));
        }
        return Items.any(faced, contact -> ruled.containsKey(contact.id()))
                || (!faced.isEmpty() && SHARE * Intelligence.weight(faced) >= Unit.weight(company));
    }

    private List<Contact> faced(List<Unit> company) {
        List<String> met = new ArrayList<>();
        for (Unit unit : company) {
            hq.facedBy(unit).forEach(contact -> met.add(contact.id()));
            hq.journal().exchangedFireWith(unit, contact -> met.add(contact.id()));
        }
        return Items.where(hq.intelligence().named(met), Contact::current);
    }

    /** In the command step: a move that has been halted long enough goes on or fails. */
    public void decide() {
        for (Count count : List.copyOf(counts.values())) {
            for (Plan plan : hq.plans()
                    .where(each ->
                            each.number() == count.group().plan() && each.isActive() && count.turns() >= TURNS)) {
                counts.put(count.group(), new Count(count.group(), 0, count.passed()));
                List<Unit> halted = hq.plans().members(plan).stream()
                        .filter(unit -> groupOf(unit).equals(count.group()))
                        .toList();
                if (plan.sheet().failsOnContact() && !halted.isEmpty()) {
                    hq.plans().failures().declare(plan, halted, new HeldUp(TURNS));
                }
            }
        }
    }

    /** At the end of a turn. */
    public void count() {
        Map<Group, Count> next = new LinkedHashMap<>();
        for (Unit unit : hq.roster().where(each -> each.isOnMap() && each.kind() != UnitKind.OBSERVER)) {
            next.computeIfAbsent(groupOf(unit), group -> recount(unit));
        }
        counts.clear();
        next.values().stream()
                .filter(count -> count.turns() > 0 || !count.passed().isEmpty())
                .forEach(count -> counts.put(count.group(), count));
    }

    private Count recount(Unit unit) {
        Count count = countOf(unit);
        List<Unit> company = comrades(unit);
        if (mustRetreat(unit)) {
            boolean stillInContact = Items.any(company, comrade -> hq.isInContactSince(comrade, hq.turn()));
            return new Count(count.group(), stillInContact ? TURNS : 0, List.of());
        }
        boolean marching = isMarching(unit);
        int turns =
                (marching || hq.plans().of(unit).isEmpty()) && isSignificant(unit, hq.turn()) ? count.turns() + 1 : 0;
        Stream<String> nowPassed =
                marching && turns >= TURNS ? faced(company).stream().map(Contact::id) : Stream.empty();
        return new Count(
                count.group(),
                turns,
                Stream.concat(count.passed().stream(), nowPassed).distinct().toList());
    }
}
