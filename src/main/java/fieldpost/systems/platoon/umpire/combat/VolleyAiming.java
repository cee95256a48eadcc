package fieldpost.systems.platoon.umpire.combat;

import static java.util.Comparator.comparing;

import fieldpost.engine.items.Items;
import fieldpost.engine.map.Hex;
import fieldpost.systems.platoon.rules.RulesInForce;
import fieldpost.systems.platoon.rules.Shot;
import fieldpost.systems.platoon.rules.TargetClass;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.rules.UnitKind;
import fieldpost.systems.platoon.umpire.battlefield.Army;
import fieldpost.systems.platoon.umpire.battlefield.Battlefield;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/**
 * Sorts the units that fire at one hex into volleys.
 *
 * @param targets those that can be aimed at
 * @param inHex all that the firers could aim at there
 */
record VolleyAiming(
        Battlefield field,
        Army by,
        Army on,
        Hex hex,
        List<Unit> targets,
        List<Unit> inHex,
        Set<Shot.Circumstance> circumstances) {

    static Set<Shot.Circumstance> atRange(boolean crossFire) {
        return crossFire ? Set.of(Shot.Circumstance.CROSS_FIRE) : Set.of();
    }

    private boolean isAssault() {
        return circumstances.contains(Shot.Circumstance.ASSAULT);
    }

    private RulesInForce.Firing rules() {
        return field.rules().firing();
    }

    /** Guns take on the armour, one vehicle each; the rest fire at the men. */
    List<Volley> volleys(List<Unit> firers, double share) {
        List<Unit> armour = Items.where(targets, unit -> unit.type().target() != TargetClass.A);
        boolean hasMen = armour.size() < targets.size();
        List<Volley> volleys = new ArrayList<>();
        List<Unit> others = new ArrayList<>();
        for (Unit firer : firers) {
            List<Unit> vehicle = armour.isEmpty() ? List.of() : List.of(armour.get(volleys.size() % armour.size()));
            if (!vehicle.isEmpty() && firer.type().gun() > 0 && !(hasMen && firer.kind() == UnitKind.GUN)) {
                volleys.add(Volley.point(
                        by,
                        on,
                        firer.id(),
                        shot(List.of(firer), vehicle),
                        firer.type().gun()));
            } else if (!vehicle.isEmpty() && !hasMen && isAssault() && firer.kind() == UnitKind.INFANTRY) {
                volleys.add(Volley.antiTank(by, on, shot(List.of(firer), vehicle)));
            } else {
                others.add(firer);
            }
        }
        volleys.addAll(areaVolleys(others, share));
        return volleys;
    }

    /** All fire at the hex as a whole, as they must when they can aim at nothing in it. */
    List<Volley> areaVolleys(List<Unit> firers, double share) {
        List<Unit> soft = Items.where(targets, unit -> rules().suffersAreaFire().test(unit.type()));
        List<Volley> volleys = new ArrayList<>();
        for (List<Unit> group :
                combine(Items.where(firers, firer -> firer.type().firepower() > 0))) {
            double firepower = share * rules().firepowerOf(group);
            Volley volley = Volley.area(by, on, group.get(0).id(), shot(group, soft), firepower);
            // Armour suffers no area fire. The firers still shoot, as they cannot tell what is proof against them.
            volleys.add(soft.isEmpty() && !targets.isEmpty() ? volley.as("harmless-fire") : volley);
        }
        return volleys;
    }

    /** Each company fires by itself, and a support weapon joins the first fire of its company or else its formation. */
    private List<List<Unit>> combine(List<Unit> firers) {
        if (firers.size() < 2
                || !rules().companiesApart()
                || (circumstances.contains(Shot.Circumstance.CROSS_FIRE) && !isAssault())) {
            return firers.isEmpty() ? List.of() : List.of(firers);
        }
        List<List<Unit>> fires = new ArrayList<>();
        for (Unit unit : firers.stream()
                .sorted(comparing(firer -> firer.kind().isSupportWeapon()))
                .toList()) {
            List<List<Unit>> own =
                    Items.where(fires, fire -> fire.get(0).formation().equals(unit.formation()));
            Items.first(own, fire -> fire.get(0).company().equals(unit.company()))
                    .or(() -> Items.first(own, fire -> unit.kind().isSupportWeapon()))
                    .ifPresentOrElse(fire -> fire.add(unit), () -> fires.add(new ArrayList<>(List.of(unit))));
        }
        return fires;
    }

    Shot shot(List<Unit> firers, List<Unit> aimedAt) {
        boolean smoke =
                field.hasSmoke(hex) || Items.any(firers, firer -> Shot.isDirect(firer) && field.hasSmoke(firer.hex()));
        Set<Shot.Circumstance> all = EnumSet.noneOf(Shot.Circumstance.class);
        all.addAll(circumstances);
        if (smoke) {
            all.add(Shot.Circumstance.SMOKE);
        }
        if (field.theatre().timetable().isNight(field.turn()) && !field.isLit(hex)) {
            all.add(Shot.Circumstance.NIGHT);
        }
        if (Items.none(firers, firer -> firer.wasEngagedSince(field.turn() - 1))) {
            all.add(Shot.Circumstance.FIRST_FIRE);
        }
        return new Shot(field.theatre(), List.copyOf(firers), hex, aimedAt, inHex, all);
    }
}
