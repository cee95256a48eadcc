package fieldpost.systems.platoon.umpire.combat;

import fieldpost.engine.dice.RollKey;
import fieldpost.engine.items.Items;
import fieldpost.engine.rules.Modifier;
import fieldpost.engine.rules.Rule;
import fieldpost.systems.platoon.rules.BaseRule;
import fieldpost.systems.platoon.rules.FireModifier;
import fieldpost.systems.platoon.rules.HouseRule;
import fieldpost.systems.platoon.rules.Occasion;
import fieldpost.systems.platoon.rules.RuleSubject;
import fieldpost.systems.platoon.rules.RulesInForce;
import fieldpost.systems.platoon.rules.Shot;
import fieldpost.systems.platoon.umpire.battlefield.Army;
import java.util.List;

/**
 * One roll of fire, aimed and not yet fallen.
 *
 * @param type the event's type
 * @param actor who rolls: the first firer, a battery or a request
 * @param strength firepower, or the gun value of a point fire
 */
record Volley(
        Army by,
        Army on,
        Table table,
        String type,
        String actor,
        Shot shot,
        double strength,
        List<Modifier> modifiers) {
    enum Table {
        AREA,
        POINT,
        ANTI_TANK,
        SHELLS_ON_ARMOUR
    }

    static Volley area(Army by, Army on, String actor, Shot shot, double firepower) {
        return new Volley(
                by,
                on,
                Table.AREA,
                "area-fire",
                actor,
                shot,
                firepower,
                modifiers(by, shot.theatre().rules().firing().area(), RuleSubject.AREA_FIRE, shot));
    }

    static Volley point(Army by, Army on, String actor, Shot shot, int gun) {
        int armour = shot.targets().get(0).type().armour();
        return new Volley(
                        by,
                        on,
                        Table.POINT,
                        "point-fire",
                        actor,
                        shot,
                        gun,
                        modifiers(by, shot.theatre().rules().firing().point(), RuleSubject.POINT_FIRE, shot))
                .with(new Modifier(
                        BaseRule.POINT_FIRE.key(), gun - armour, by.field().words("gun", gun, armour)));
    }

    static Volley antiTank(Army by, Army on, Shot shot) {
        return new Volley(
                by,
                on,
                Table.ANTI_TANK,
                "anti-tank",
                shot.firers().get(0).id(),
                shot,
                0,
                modifiers(by, shot.theatre().rules().firing().antiTank(), RuleSubject.ANTI_TANK, shot));
    }

    private static List<Modifier> modifiers(Army by, List<FireModifier> base, RuleSubject subject, Shot shot) {
        return Items.join(
                FireModifier.apply(base, shot),
                shot.theatre().rules().modifiers().on(subject, occasion(by, shot)));
    }

    private static Occasion occasion(Army by, Shot shot) {
        return Occasion.ofFire(by.field().turn(), by.hq().side().number(), shot);
    }

    Volley as(String otherType) {
        return new Volley(by, on, table, otherType, actor, shot, strength, modifiers);
    }

    Volley with(Modifier more) {
        return more.value() == 0
                ? this
                : new Volley(by, on, table, type, actor, shot, strength, Items.join(modifiers, List.of(more)));
    }

    /** What falls from above has dice of its own for each unit, so that an unseen one shifts no other's. */
    RollKey key() {
        String hex = by.field().label(shot.hex());
        return by.key(
                type,
                actor,
                shot.firers().isEmpty() && !shot.targets().isEmpty()
                        ? hex + " " + shot.targets().get(0).id()
                        : hex);
    }

    Rule rule() {
        return switch (table) {
            case AREA -> BaseRule.AREA_FIRE;
            case POINT -> BaseRule.POINT_FIRE;
            case ANTI_TANK -> BaseRule.ASSAULT;
            case SHELLS_ON_ARMOUR -> BaseRule.ARTILLERY;
        };
    }

    /** The modifiers that do not depend on the enemy's true state. To be asked before the volley falls. */
    List<Modifier> knownModifiers() {
        RulesInForce.Firing firing = shot.theatre().rules().firing();
        List<FireModifier> rules = switch (table) {
            case AREA -> firing.area();
            case POINT -> firing.point();
            case ANTI_TANK -> firing.antiTank();
            case SHELLS_ON_ARMOUR -> List.of();
        };
        RuleSubject subject = switch (table) {
            case POINT -> RuleSubject.POINT_FIRE;
            case ANTI_TANK -> RuleSubject.ANTI_TANK;
            case AREA, SHELLS_ON_ARMOUR -> RuleSubject.AREA_FIRE;
        };
        // Whether an assault is an ambush depends on what the enemy had spotted.
        return Items.where(
                Items.join(
                        FireModifier.knownToFirer(rules, shot),
                        shot.theatre().rules().modifiers().knownOn(subject, occasion(by, shot))),
                modifier -> modifiers.contains(modifier)
                        && !(shot.isAssault() && modifier.rule().equals(HouseRule.CROSS_FIRE.key())));
    }
}
