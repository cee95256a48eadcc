package fieldpost.systems.platoon.umpire.combat;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import fieldpost.engine.items.Items;
import fieldpost.engine.map.Hex;
import fieldpost.engine.orders.Names;
import fieldpost.engine.rules.Modifier;
import fieldpost.engine.rules.Working;
import fieldpost.engine.view.Contact;
import fieldpost.systems.platoon.rules.BaseRule;
import fieldpost.systems.platoon.rules.HouseRule;
import fieldpost.systems.platoon.rules.Shot;
import fieldpost.systems.platoon.rules.TargetClass;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.rules.UnitKind;
import fieldpost.systems.platoon.staff.BattleFacts.FireSource;
import fieldpost.systems.platoon.staff.SideJournal;
import fieldpost.systems.platoon.umpire.battlefield.Army;
import fieldpost.systems.platoon.umpire.battlefield.Battlefield;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;

/** One side's fire at one hex: who can be hit, and what each side learns of it. */
public record Gunfire(Battlefield field, Army army) {
    private static final double BLIND = 0.5;

    private Army enemy() {
        return field.enemyOf(army);
    }

    /** The candidates are the enemy units meant: all in the hex, or for overwatch those that drew it. */
    public void at(Hex hex, List<Unit> firers, List<Unit> candidates) {
        List<Unit> spotted = Items.where(candidates, army.spotting()::hasSpotted);
        boolean crossFire = Shot.isCrossFire(firers, hex);
        if (spotted.isEmpty()) {
            blind(hex, firers, candidates, crossFire);
            return;
        }
        boolean aimsAtAll = !field.rules().firing().needsSpotting();
        Predicate<Unit> isTarget = unit -> army.spotting().hasSpotted(unit)
                || (aimsAtAll
                        && !unit.isHidden()
                        && !unit.isCarried()
                        && unit.type().target() == TargetClass.A);
        List<Unit> inHex = Items.where(enemy().roster().at(hex), isTarget);
        List<Unit> targets = Items.where(candidates, isTarget);
        deliver(
                new VolleyAiming(field, army, enemy(), hex, targets, inHex, VolleyAiming.atRange(crossFire))
                        .volleys(firers, 1),
                targets);
    }

    /** The firers' journal is written from their own state alone, so that it is the same whoever is in the hex. */
    private void blind(Hex hex, List<Unit> firers, List<Unit> present, boolean crossFire) {
        boolean needsSpotting = field.rules().firing().needsSpotting();
        double share = needsSpotting ? BLIND : 1;
        double firepower = share * field.rules().firing().firepowerOf(firers);
        Working working = Working.under(needsSpotting ? HouseRule.UNSPOTTED_FIRE : BaseRule.AREA_FIRE)
                .given(field.words("Firers"), Names.list(Unit.ids(firers), "and"))
                .given(field.words("Hex"), field.label(hex))
                .given(field.words("Firepower"), VolleyResult.number(firepower))
                .giving(SideJournal.Effect.UNOBSERVED);
        army.journal()
                .note(new SideJournal.Shooting(
                        firers, firers.get(0).hex(), hex, null, SideJournal.Effect.UNOBSERVED, working));

        // Only mortars and infantry guns reach the hidden, so at a village they fire by themselves.
        boolean mayHoldHidden =
                field.theatre().isVillage(hex) && field.rules().sighting().canHide();
        Map<Boolean, List<Unit>> byReach = firers.stream()
                .collect(groupingBy(
                        firer -> mayHoldHidden && (firer.kind() == UnitKind.MORTAR || firer.kind() == UnitKind.GUN),
                        TreeMap::new,
                        toList()));
        Predicate<Unit> canAim = unit -> !needsSpotting && !unit.isHidden();
        byReach.forEach((reachesHidden, group) -> {
            List<Unit> reached = present.stream()
                    .filter(unit -> unit.isAt(hex) && (reachesHidden || !unit.isHidden()))
                    .toList();
            List<Unit> targets = reached.stream()
                    .filter(unit -> canAim.test(unit)
                            || field.rules().firing().suffersAreaFire().test(unit.type()))
                    .toList();
            VolleyAiming aiming =
                    new VolleyAiming(field, army, enemy(), hex, targets, reached, VolleyAiming.atRange(crossFire));
            deliver(
                    targets.stream().anyMatch(canAim) ? aiming.volleys(group, share) : aiming.areaVolleys(group, share),
                    reached);
        });
    }

    /** Lets volleys fall. Those under fire learn from where it came if they can see the firers. */
    void deliver(List<Volley> volleys, List<Unit> underFire) {
        for (Volley volley : volleys) {
            Shot shot = volley.shot();
            boolean isWasted =
                    volley.table() != Volley.Table.AREA && shot.targets().get(0).isGone();
            if (isWasted) {
                continue;
            }
            shot.firers().forEach(firer -> firer.fired(field.turn()));
            enemy().spotting().notice(shot.firers());
            Optional<Contact> source = enemy().spotting().firstContactOf(shot.firers());
            Optional<Contact> target =
                    army.spotting().firstContactOf(shot.targets().isEmpty() ? underFire : shot.targets());
            FireSource unseen = Items.any(shot.firers(), Shot::isDirect) ? FireSource.UNSEEN : FireSource.MORTARS;
            VolleyResult.warn(
                    field,
                    enemy(),
                    volley.table() == Volley.Table.AREA ? underFire : shot.targets(),
                    shot.hex(),
                    unseen,
                    source.orElse(null));
            army.hq()
                    .intelligence()
                    .pound(
                            shot.hex(),
                            field.rules().firing().firepowerOf(shot.firers()) * (target.isPresent() ? 1 : BLIND));
            Hex from = shot.isAssault() ? shot.hex() : shot.firers().get(0).hex();
            List<Modifier> known = volley.knownModifiers();
            SideJournal.Effect effect = new VolleyResult(field, volley).fall();
            target.ifPresent(contact -> army.journal()
                    .note(new SideJournal.Shooting(
                            shot.firers(),
                            from,
                            shot.hex(),
                            contact,
                            effect,
                            explain(volley, contact, effect).modifiedBy(known))));
        }
    }

    private Working explain(Volley volley, Contact target, SideJournal.Effect effect) {
        Working working = Working.under(volley.rule())
                .given(field.words("Firers"), Names.list(Unit.ids(volley.shot().firers()), "and"))
                .given(
                        field.words("Target"),
                        field.words("at", target.id(), field.label(volley.shot().hex())));
        return (volley.table() == Volley.Table.AREA
                        ? working.given(field.words("Firepower"), VolleyResult.number(volley.strength()))
                        : working)
                .giving(effect);
    }
}
