package fieldpost.systems.platoon.staff;

import fieldpost.engine.items.Items;
import fieldpost.engine.map.Hex;
import fieldpost.engine.rules.Finding;
import fieldpost.engine.rules.Working;
import fieldpost.engine.view.Contact;
import fieldpost.engine.view.MapMark;
import fieldpost.engine.view.News;
import fieldpost.engine.view.Observation;
import fieldpost.engine.view.OpsheetIncident;
import fieldpost.engine.view.RequestOutcome;
import fieldpost.engine.wording.Fact;
import fieldpost.engine.wording.Words;
import fieldpost.systems.platoon.rules.Morale;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.rules.UnitKind;
import fieldpost.systems.platoon.staff.BattleFacts.FireSource;
import fieldpost.systems.platoon.staff.OpsheetFacts.ConditionsFired;
import fieldpost.systems.platoon.staff.OpsheetFacts.OpsheetHolds;
import fieldpost.systems.platoon.staff.OpsheetFacts.Quoted;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What a side witnessed during one turn, noted as it happened. Its report is written from this. */
public final class SideJournal {
    /** What the firers saw their fire do, from least to most. */
    public enum Effect implements Fact {
        UNOBSERVED,
        NONE,
        PINNED,
        CASUALTIES,
        DRIVEN_OFF,
        DESTROYED
    }

    /** A small thing that a unit did. */
    public enum Deed implements Fact {
        ARRIVED,
        DUG_IN,
        HID,
        UNHID,
        RECOVERED,
        LAID_SMOKE,
        MOUNTED,
        DISMOUNTED,
        RAN,
        SURRENDERED,
        LEFT
    }

    /** Own fire. The target is null if nothing was spotted in the hex. */
    public record Shooting(
            List<Unit> firers, Hex from, Hex hex, @Nullable Contact target, Effect effect, Working working) {
        public boolean inAssault() {
            return from.equals(hex);
        }

        public boolean killedAVehicle() {
            return effect == Effect.DESTROYED && target != null && UnitKind.of(target) == UnitKind.VEHICLE;
        }
    }

    /**
     * Fire on own units.
     *
     *  @param from the firer, if it was spotted
     */
    public record Incoming(
            List<Unit> units,
            Hex hex,
            FireSource source,
            @Nullable Contact from) {

        public boolean inAssault() {
            return from != null && from.hex().equals(hex);
        }
    }

    public record Melee(List<Unit> units, Hex hex, boolean attacking, boolean ambush, boolean won) {}

    public record Check(Unit unit, Morale result, Working working) {}

    /** A condition that fired, or an opsheet that failed. */
    public record TurningPoint(boolean isFailure, Fact fact) {}

    private final Map<Plan, List<Quoted>> fired = new HashMap<>();
    private final List<TurningPoint> turningPoints = new ArrayList<>();
    private final List<OpsheetIncident> incidents = new ArrayList<>();
    private final List<News> notes = new ArrayList<>();
    private final List<Finding> findings = new ArrayList<>();
    private final List<RequestOutcome> outcomes = new ArrayList<>();
    private final List<MapMark> marks = new ArrayList<>();
    private final List<Shooting> shootings = new ArrayList<>();
    private final List<Incoming> incoming = new ArrayList<>();
    private final List<Melee> melees = new ArrayList<>();
    private final List<Check> checks = new ArrayList<>();
    private final Set<String> newContacts = new HashSet<>();

    private final IdentityHashMap<Unit, List<Hex>> trails = new IdentityHashMap<>();
    private final IdentityHashMap<Unit, Integer> losses = new IdentityHashMap<>();
    private final IdentityHashMap<Unit, Set<Deed>> deeds = new IdentityHashMap<>();
    private final IdentityHashMap<Unit, HaltReason> reasons = new IdentityHashMap<>();
    private final IdentityHashMap<Unit, List<Shooting>> shootingsBy = new IdentityHashMap<>();
    private final IdentityHashMap<Unit, List<Incoming>> incomingOn = new IdentityHashMap<>();
    private final Set<Unit> mined = new HashSet<>();
    private final Set<Hex> beaten = new HashSet<>();
    private final List<Hex> shelled = new ArrayList<>();

    public void tell(Observation.Topic topic, String formation, Fact fact, Working... workings) {
        notes.add(News.of(topic, formation, fact, workings));
    }

    /** What came of a request that was granted. */
    public void tellOfRequest(String formation, String id, Fact fact, Working... workings) {
        notes.add(News.of(Observation.Topic.SUPPORT, formation, fact, workings).about(Words.verbatim(id)));
    }

    /** The conditions that fire on one opsheet are told together, where the first of them was. */
    void tellOfFiring(Plan plan, String condition) {
        turningPoints.add(new TurningPoint(false, new ConditionsFired(plan.name(), List.of(new Quoted(condition)))));
        fired.computeIfAbsent(plan, first -> {
                    List<Quoted> conditions = new ArrayList<>();
                    tell(Observation.Topic.PLANS, plan.formation(), new ConditionsFired(plan.name(), conditions));
                    return conditions;
                })
                .add(new Quoted(condition));
    }

    void tellOfHold(Plan plan, String condition) {
        Fact hold = new OpsheetHolds(plan.name(), condition);
        tell(Observation.Topic.PLANS, plan.formation(), hold);
        turningPoints.add(new TurningPoint(false, hold));
    }

    void tellOfFailure(String formation, Fact failure) {
        tell(Observation.Topic.HEADLINE, formation, failure);
        turningPoints.add(new TurningPoint(true, failure));
    }

    public List<TurningPoint> turningPoints() {
        return turningPoints;
    }

    void note(Plan plan, OpsheetIncident.Kind kind, Words cause) {
        incidents.add(new OpsheetIncident(plan.formation(), plan.name(), kind, cause));
    }

    /** What a rehearsal counts. */
    public List<OpsheetIncident> incidents() {
        return incidents;
    }

    public void note(Finding finding) {
        findings.add(finding);
    }

    public void note(RequestOutcome outcome) {
        outcomes.add(outcome);
    }

    public void note(MapMark mark) {
        marks.add(mark);
    }

    public void note(Shooting shooting) {
        shootings.add(shooting);
        shooting.firers()
                .forEach(unit -> shootingsBy
                        .computeIfAbsent(unit, each -> new ArrayList<>())
                        .add(shooting));
    }

    public void note(Incoming fire) {
        incoming.add(fire);
        beaten.add(fire.hex());
        if (fire.source() == FireSource.ARTILLERY || fire.source() == FireSource.OWN_ARTILLERY) {
            shellsFellOn(fire.hex());
        }
        fire.units()
                .forEach(unit -> incomingOn
                        .computeIfAbsent(unit, each -> new ArrayList<>())
                        .add(fire));
    }

    /** Enemy shells that fell near own units, whether or not they hit any. */
    public void shellsFellOn(Hex hex) {
        if (!shelled.contains(hex)) {
            shelled.add(hex);
        }
    }

    public void note(Melee melee) {
        melees.add(melee);
    }

    public void note(Check check) {
        checks.add(check);
    }

    public void note(Unit unit, Deed deed) {
        deeds.computeIfAbsent(unit, each -> EnumSet.noneOf(Deed.class)).add(deed);
    }

    public void sighted(Contact contact) {
        newContacts.add(contact.id());
    }

    public void moved(Unit unit, Hex from, Hex to) {
        trails.computeIfAbsent(unit, each -> new ArrayList<>(List.of(from))).add(to);
    }

    public void lost(Unit unit, int steps) {
        losses.merge(unit, steps, Integer::sum);
    }

    /** The first reason of a turn is the cause, and stays. */
    public void explain(Unit unit, HaltReason reason) {
        reasons.putIfAbsent(unit, reason);
    }

    /** For a unit that has since done something else. */
    public void explainAnew(Unit unit, HaltReason reason) {
        reasons.put(unit, reason);
    }

    public List<News> notes() {
        return notes;
    }

    public List<Finding> findings() {
        return findings;
    }

    public List<RequestOutcome> outcomes() {
        return outcomes;
    }

    public List<MapMark> marks() {
        return marks;
    }

    public List<Shooting> shootings() {
        return shootings;
    }

    public List<Incoming> incoming() {
        return incoming;
    }

    public List<Melee> melees() {
        return melees;
    }

    public List<Check> checks() {
        return checks;
    }

    /** Whether the contact with an id is an enemy of whom the side did not know before this turn. */
    public boolean isNew(String contact) {
        return newContacts.contains(contact);
    }

    /** From where it began the turn; empty if it has not moved. */
    public List<Hex> trail(Unit unit) {
        return trails.getOrDefault(unit, List.of());
    }

    public List<Shooting> shootingsBy(Unit unit) {
        return shootingsBy.getOrDefault(unit, List.of());
    }

    public List<Incoming> incomingOn(Unit unit) {
        return incomingOn.getOrDefault(unit, List.of());
    }

    public int timesFiredOn(Unit unit) {
        return incomingOn(unit).size();
    }

    public void mined(List<Unit> units) {
        mined.addAll(units);
    }

    public boolean wasMined(Unit unit) {
        return mined.contains(unit);
    }

    /** Whether own units have come under fire in a hex. */
    public boolean wasBeaten(Hex hex) {
        return !beaten.isEmpty() && beaten.contains(hex);
    }

    /** Whether artillery has fallen on or near own units, up to some hexes from a hex. */
    public boolean wasShelledWithin(Hex hex, int hexes) {
        return !shelled.isEmpty() && Items.any(shelled, other -> other.distanceTo(hex) <= hexes);
    }

    public int losses(Unit unit) {
        return losses.getOrDefault(unit, 0);
    }

    public boolean did(Unit unit, Deed deed) {
        Set<Deed> done = deeds.get(unit);
        return done != null && done.contains(deed);
    }

    /** One that found a target after all is not said to have had none. */
    public Optional<HaltReason> reason(Unit unit) {
        HaltReason reason = reasons.get(unit);
        return reason == HaltReason.NO_TARGET && shootingsBy.containsKey(unit)
                ? Optional.empty()
                : Optional.ofNullable(reason);
    }

    /** Tells of each contact, as it was then. */
    void exchangedFireWith(Unit unit, Consumer<Contact> each) {
        shootingsBy(unit)
                .forEach(shooting -> Optional.ofNullable(shooting.target()).ifPresent(each));
        incomingOn(unit).forEach(fire -> Optional.ofNullable(fire.from()).ifPresent(each));
    }
}
