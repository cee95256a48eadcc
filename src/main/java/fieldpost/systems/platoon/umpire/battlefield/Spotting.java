package fieldpost.systems.platoon.umpire.battlefield;

import fieldpost.engine.items.Items;
import fieldpost.engine.map.Hex;
import fieldpost.engine.orders.Names;
import fieldpost.engine.rules.Modifier;
import fieldpost.engine.rules.Working;
import fieldpost.engine.view.Contact;
import fieldpost.systems.platoon.rules.HouseRule;
import fieldpost.systems.platoon.rules.Occasion;
import fieldpost.systems.platoon.rules.RuleSubject;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.rules.ValuesByCover;
import fieldpost.systems.platoon.staff.Headquarters;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** Which enemy units one side has spotted. {@link ContactUpdate} turns that into what the side is told. */
public final class Spotting {
    /** Up to this range the enemy is looked for by the map, and beyond it unit by unit. */
    private static final int NEAR = 15;

    private final Battlefield field;
    private final Headquarters hq;
    private final Headquarters enemy;
    private final ContactUpdate contacts;
    private final Set<Unit> marked = Unit.newSet();

    private final KnownSpotters witnesses;
    private final DeadGround deadGround;

    /** The enemy units that the table lets be spotted from farther than {@link #NEAR}. */
    private final List<Unit> conspicuous = new ArrayList<>();

    /** From how far the table has let any other be spotted in this turn. */
    private int farthest;

    Spotting(Battlefield field, Headquarters hq, Headquarters enemy, BattleState.Sightings saved) {
        this.field = field;
        this.hq = hq;
        this.enemy = enemy;
        contacts = new ContactUpdate(field, hq, enemy.roster(), saved);
        marked.addAll(enemy.roster().where(unit -> saved.marks().containsKey(unit.id())));
        deadGround = new DeadGround(hq.roster(), field::sees);
        witnesses = new KnownSpotters(hq.roster(), this::sees, deadGround);
        enemy.roster().all().forEach(this::changed);
        enemy.roster().watch(this::changed);
    }

    private void changed(Unit target) {
        int range = target.isOnMap() ? tableRange(target) : 0;
        conspicuous.remove(target);
        if (range > NEAR) {
            conspicuous.add(target);
        } else {
            farthest = Math.max(farthest, range);
        }
        if (hasSpotted(target)) {
            witnesses.doubt(target);
            contacts.reconsider(target);
        }
    }

    void sightChanged() {
        deadGround.forget();
        marked.forEach(witnesses::doubt);
    }

    private void mark(Unit target) {
        marked.add(target);
        witnesses.doubt(target);
        contacts.reconsider(target);
    }

    private void unmark(Unit target) {
        marked.remove(target);
        contacts.reconsider(target);
    }

    BattleState.Sightings save() {
        return contacts.save();
    }

    public ContactUpdate contacts() {
        return contacts;
    }

    public boolean hasSpotted(Unit unit) {
        return marked.contains(unit);
    }

    /** The contacts of which some enemy units are part, as far as they are spotted. */
    public List<Contact> contactsOf(List<Unit> units) {
        return contacts.of(units);
    }

    public Optional<Contact> firstContactOf(List<Unit> units) {
        List<Contact> all = contactsOf(units);
        return all.isEmpty() ? Optional.empty() : Optional.of(all.get(0));
    }

    void lookAround() {
        lookAt(enemy.roster().all());
        contacts.lookCloser(marked);
    }

    /** The opening position's marks were made before any turn, so turn 0 accounts for them. */
    public void accountForMarks() {
        List<Unit> before = enemy.roster().where(marked::contains);
        before.forEach(this::unmark);
        before.forEach(unit -> review(unit, nearEnough(unit)));
        contacts.publish(marked);
    }

    /** At the start of the enemy's action phase his marks come off, and the table applies afresh. */
    public void fade() {
        marked.stream()
                .filter(unit -> spotterOf(unit, nearEnough(unit)).isEmpty())
                .toList()
                .forEach(this::unmark);
        contacts.publish(marked);
    }

    /** Some enemy units have moved or changed. */
    void lookAt(List<Unit> targets) {
        boolean matters = false;
        for (Unit target : targets) {
            matters |= review(target, hasSpotted(target) ? List.of() : nearEnough(target)) || hasSpotted(target);
        }
        if (matters) {
            contacts.publish(marked);
        }
    }

    /** Some own units have moved or changed. */
    void lookFrom(List<Unit> spotters) {
        boolean changed = false;
        for (Unit target : witnesses.takeDoubtful()) {
            changed |= hasSpotted(target) && review(target, spotters);
        }
        Predicate<Unit> isFound =
                target -> !hasSpotted(target) && spotterOf(target, spotters).isPresent();
        List<Unit> found = Items.where(conspicuous, isFound);
        for (Hex hex : Items.distinct(spotters, Unit::hex)) {
            found = Items.join(found, enemy.roster().near(hex, farthest + mostBonus(), isFound));
        }
        if (!found.isEmpty()) {
            enemy.roster().where(found::contains).forEach(target -> review(target, spotters));
            changed = true;
        }
        if (changed) {
            contacts.publish(marked);
        }
    }

    /** Some enemy units have fired, which shows them to anyone with a line of sight. */
    public void notice(List<Unit> firers) {
        boolean changed = false;
        for (Unit firer : firers) {
            if (!hasSpotted(firer) && witnesses.isInSight(firer)) {
                mark(firer);
                changed = true;
                log(
                        firer,
                        "spotting.firer",
                        Working.under(HouseRule.SPOTTING)
                                .given(field.words("Target"), field.words("firing"))
                                .given(field.words("SpottedWithin"), field.words("any-range")));
            }
        }
        if (changed) {
            contacts.publish(marked);
        }
    }

    /** Says whether the unit's mark went on or came off. */
    private boolean review(Unit target, List<Unit> spotters) {
        if (marked.contains(target)) {
            boolean isGone = !witnesses.isInSight(target);
            if (isGone) {
                unmark(target);
            }
            return isGone;
        }
        Optional<Unit> spotter = spotterOf(target, spotters);
        if (spotter.isPresent()) {
            mark(target);
            int limit = limit(spotter.get(), target, rangeFor(spotter.get(), target));
            log(
                    target,
                    "spotting",
                    Working.under(HouseRule.SPOTTING)
                            .given(
                                    field.words("Spotter"),
                                    field.words(
                                            "at",
                                            spotter.get().id(),
                                            field.label(spotter.get().hex())))
                            .given(
                                    field.words("Target"),
                                    field.words(
                                            "posture",
                                            target.type().key(),
                                            Names.of(target.mode()),
                                            target.isMovingOnRoad()))
                            .given(
                                    field.words("Cover"),
                                    Names.of(field.theatre()
                                            .cover(target.hex(), spotter.get().hex())))
                            .given(field.words("Range"), spotter.get().hex().distanceTo(target.hex()))
                            .given(
                                    field.words("SpottedWithin"),
                                    limit >= ValuesByCover.ANY ? field.words("any-range") : limit)
                            .modifiedBy(limit >= ValuesByCover.ANY ? List.of() : modifiers(spotter.get(), target)));
        }
        return spotter.isPresent();
    }

    private void log(Unit target, String key, Working working) {
        field.log(field.event(key, field.army(hq.side().id()), hq.side().name(), target.id(), field.label(target.hex()))
                .on(List.of(target.id()))
                .at(target.hex())
                .explainedBy(working.giving(field.words("spotted"))));
    }

    private int tableRange(Unit target) {
        return field.rules().sighting().table().range(target, field.theatre().cover(target.hex()));
    }

    /** A hexside toward the spotter may shorten the table's range. */
    private int rangeFor(Unit spotter, Unit target) {
        return field.theatre().spottedWithin(target, spotter.hex());
    }

    private List<Modifier> modifiers(Unit spotter, Unit target) {
        return field.rules()
                .modifiers()
                .on(RuleSubject.SPOTTING, hq.occasion(Occasion.Party.of(spotter), Occasion.Party.of(target)));
    }

    /** No rule takes from "any range", nor hides an enemy in one's own hex. */
    private int limit(Unit spotter, Unit target, int tableRange) {
        return tableRange >= ValuesByCover.ANY
                ? tableRange
                : Math.max(0, tableRange + Modifier.sum(modifiers(spotter, target)));
    }

    /** The rules are asked only where they could make the difference, as this is the engine's busiest place. */
    private boolean isNearEnough(Unit spotter, Unit target, int tableRange) {
        int beyond = spotter.hex().distanceTo(target.hex()) - tableRange;
        return beyond <= field.rules().modifiers().leastSpotting()
                || (beyond <= mostBonus() && beyond + tableRange <= limit(spotter, target, tableRange));
    }

    private int mostBonus() {
        return field.rules().modifiers().mostSpotting();
    }

    /** All that might spot a unit. */
    private List<Unit> nearEnough(Unit target) {
        if (!target.isOnMap()) {
            return List.of();
        }
        int range = tableRange(target) + mostBonus();
        if (range < ValuesByCover.ANY) {
            return hq.roster().near(target.hex(), range, unit -> true);
        }
        return deadGround.contains(target.hex()) ? List.of() : hq.roster().all();
    }

    private Optional<Unit> spotterOf(Unit target, List<Unit> spotters) {
        if (target.isOnMap()) {
            int range = tableRange(target);
            boolean hasHexsides = !hq.map().hexsides().isEmpty();
            // Neighbours on the roster often share a hex, and the line from it need be tried only once.
            Hex tried = null;
            for (int i = 0; i < spotters.size(); i++) {
                Unit spotter = spotters.get(i);
                if (spotter.isOnMap()
                        && !spotter.hex().equals(tried)
                        && isNearEnough(spotter, target, range)
                        && (!hasHexsides || isNearEnough(spotter, target, rangeFor(spotter, target)))) {
                    if (sees(spotter, target)) {
                        return Optional.of(spotter);
                    }
                    tried = spotter.isHidden() ? tried : spotter.hex();
                }
            }
        }
        return Optional.empty();
    }

    private boolean sees(Unit spotter, Unit target) {
        return !target.isCarried()
                && (target.isHidden() ? spotter.isAt(target.hex()) : field.sees(spotter, target.hex()));
    }
}
