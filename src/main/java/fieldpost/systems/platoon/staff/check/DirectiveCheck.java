package fieldpost.systems.platoon.staff.check;

import static fieldpost.systems.platoon.rules.PlatoonMessages.say;

import fieldpost.engine.orders.Order;
import fieldpost.engine.rules.Rule;
import fieldpost.systems.platoon.rules.BaseRule;
import fieldpost.systems.platoon.rules.Battery;
import fieldpost.systems.platoon.rules.HouseRule;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.rules.orders.Directive;
import fieldpost.systems.platoon.staff.Directives;
import fieldpost.systems.platoon.staff.Headquarters;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Checks and applies the overall commander's orders. */
record DirectiveCheck(Headquarters hq, Attachments attachments) {
    static Rule ruleOf(Directive directive) {
        if (directive instanceof Directive.Attach) {
            return BaseRule.ATTACHMENT;
        } else if (directive instanceof Directive.Sector) {
            return HouseRule.BOUNDARIES;
        }
        return isAboutArtillery(directive) ? HouseRule.ARTILLERY_ALLOTMENT : HouseRule.AIR_SUPPORT;
    }

    private static boolean isAboutArtillery(Directive directive) {
        return directive instanceof Directive.ArtilleryPriority || directive instanceof Directive.Dedicate;
    }

    void take(CheckedStatement checked, Directive directive) {
        Rule rule = ruleOf(directive);
        List<String> known = hq.side().formationIds();
        formationsIn(directive).stream()
                .filter(formation -> !known.contains(formation))
                .forEach(formation -> checked.impossible(rule, new UnknownNames(hq).noSuchFormation(formation)));
        if (directive instanceof Directive.Dedicate dedicate) {
            checkBattery(checked, dedicate.battery());
        }
        if ((isAboutArtillery(directive) && !hq.rules().support().byPriority())
                || (directive instanceof Directive.AirPriority
                        && !hq.rules().support().directAir()
                        && !hq.rules().support().interdiction())
                || (directive instanceof Directive.Sector && !hq.rules().zones().bindMovement())) {
            checked.warn(rule, say("directive.rule-off", rule.key()));
        }
        if (directive instanceof Directive.InterdictionShare
                && !hq.rules().support().interdiction()) {
            checked.warn(HouseRule.INTERDICTION, say("directive.rule-off", HouseRule.INTERDICTION.key()));
        }
        if (directive instanceof Directive.Attach attach) {
            attach(checked, attach);
        } else if (checked.isSound()) {
            hq.direct(hq.directives().with(directive));
        }
    }

    private static List<String> formationsIn(Directive directive) {
        if (directive instanceof Directive.ArtilleryPriority priority) {
            return priority.formations();
        } else if (directive instanceof Directive.AirPriority priority) {
            return priority.formations();
        } else if (directive instanceof Directive.Dedicate dedicate
                && !dedicate.formation().equals(Directives.NOBODY)) {
            return List.of(dedicate.formation());
        } else if (directive instanceof Directive.Sector sector) {
            return List.of(sector.formation());
        }
        return directive instanceof Directive.Attach attach ? List.of(attach.formation()) : List.of();
    }

    private void checkBattery(CheckedStatement checked, String id) {
        List<String> batteries =
                hq.requests().batteries().stream().map(Battery::id).toList();
        if (!batteries.contains(id)) {
            checked.impossible(
                    HouseRule.ARTILLERY_ALLOTMENT, say("order.no-battery", id, UnknownNames.advice(batteries)));
        }
    }

    private void attach(CheckedStatement checked, Directive.Attach attach) {
        List<Unit> units = new ArrayList<>();
        for (String who : attach.who()) {
            List<Unit> named = hq.roster().named(who).stream()
                    .filter(unit -> !unit.isGone())
                    .toList();
            if (named.isEmpty()) {
                checked.error(BaseRule.ATTACHMENT, new UnknownNames(hq).unknown(who));
            } else if (named.stream()
                            .map(Unit::formation)
                            .filter(formation -> !formation.equals(attach.formation()))
                            .distinct()
                            .count()
                    > 1) {
                checked.error(BaseRule.ATTACHMENT, say("directive.ambiguous-company", who));
            } else if (named.stream().allMatch(unit -> unit.formation().equals(attach.formation()))) {
                checked.warn(BaseRule.ATTACHMENT, say("idle.attached", who));
            }
            units.addAll(named);
        }
        if (checked.isSound()) {
            units.forEach(unit -> attachments.order(unit, attach.formation()));
        }
    }

    /** Of two directives on one matter the later counts, and the writer is told so. */
    static void warnOfOverruled(List<CheckedStatement> taken) {
        Map<List<Object>, CheckedStatement> latest = new HashMap<>();
        for (CheckedStatement checked : taken) {
            CheckedStatement earlier = latest.put(matterOf(checked.order()), checked);
            if (earlier != null
                    && !earlier.order().equals(checked.order())
                    && earlier.order() instanceof Directive directive) {
                earlier.warn(
                        ruleOf(directive),
                        IdleClauseCheck.overruledBy(checked.statement().line()));
            }
        }
    }

    private static List<Object> matterOf(Order order) {
        if (order instanceof Directive.Dedicate dedicate) {
            return List.of(order.getClass(), dedicate.battery());
        } else if (order instanceof Directive.Sector sector) {
            return List.of(order.getClass(), sector.formation());
        }
        return List.of(order.getClass(), order instanceof Directive.Attach attach ? Set.copyOf(attach.who()) : "");
    }
}
