package fieldpost.systems.platoon.staff.check;

import static fieldpost.systems.platoon.rules.PlatoonMessages.say;

import fieldpost.engine.orders.Condition;
import fieldpost.engine.orders.Names;
import fieldpost.engine.wording.Words;
import fieldpost.systems.common.rules.CommonMessages;
import fieldpost.systems.common.staff.ConditionOutlook;
import fieldpost.systems.platoon.rules.BaseRule;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.rules.UnitKind;
import fieldpost.systems.platoon.rules.orders.Clause;
import fieldpost.systems.platoon.staff.Headquarters;
import fieldpost.systems.platoon.staff.Plan;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/** Warns of the conditions that can never be true, by what the side knows once all of the turn's orders are in. */
record IdleConditionCheck(Headquarters hq, SentOpsheet sent, Set<String> requestNames) {

    static void checkAll(Headquarters hq, List<SentOpsheet> accepted) {
        Set<String> requestNames = new HashSet<>(hq.requests().names());
        Stream.concat(
                        hq.plans().all().stream().map(Plan::sheet),
                        accepted.stream().map(SentOpsheet::sheet))
                .flatMap(sheet -> sheet.triggers().stream())
                .forEach(trigger -> trigger.action().fireCalled().ifPresent(fire -> requestNames.add(fire.id())));
        accepted.forEach(sent -> new IdleConditionCheck(hq, sent, requestNames).check());
    }

    /** A line that has fired is left alone: an amendment repeats it only because it stood there. */
    private void check() {
        Optional<Plan> amended = hq.plans().amendments().amendedBy(sent.formation(), sent.sheet());
        ToIntFunction<Condition> turnsSoFar =
                condition -> amended.map(plan -> plan.conditions().turnsRunning(condition, hq.turn() - 1))
                        .orElse(0);
        for (Clause.Trigger trigger : sent.sheet().triggers()) {
            if (amended.filter(plan -> plan.conditions().hasFired(trigger)).isEmpty()) {
                check(trigger, turnsSoFar);
                new IdleActionCheck(hq, sent, trigger, requestNames).check();
            }
        }
    }

    private void check(Clause.Trigger trigger, ToIntFunction<Condition> turnsSoFar) {
        ConditionOutlook.cautions(
                        trigger.condition(),
                        hq.theatre().timetable(),
                        hq.turn(),
                        part -> whyNever(trigger, part),
                        turnsSoFar)
                .forEach(why -> sent.checked().warn(BaseRule.CONDITIONS, trigger, why));
    }

    private Optional<Words> whyNever(Clause.Trigger trigger, Condition part) {
        if (part instanceof Condition.RequestSettled settled && !requestNames.contains(settled.request())) {
            return Optional.of(
                    say("never.request", settled.request(), Names.suggestion(settled.request(), requestNames)));
        } else if (part instanceof Condition.OpsheetIs is) {
            return whyNever(trigger, is);
        } else if (part instanceof Condition.LossesOver losses
                && losses.company().isEmpty()
                && isReadBeforehand(trigger)) {
            return Optional.of(say("never.losses-beforehand"));
        } else if (part instanceof Condition.UnderFire fire && isDestroyed(fire.company())) {
            return Optional.of(say("idle.destroyed", fire.company()));
        } else if (part instanceof Condition.Reaches reaches) {
            return whyNever(reaches);
        } else if (part instanceof Condition.EnemyIn enemy && !canStand(enemy)) {
            return Optional.of(say(
                    "never.enemy",
                    enemy.kind().isEmpty() ? "none" : enemy.kind(),
                    hq.theatre().grid().label(enemy.area()),
                    hq.theatre().barrier(enemy.area().centre())));
        } else if (part instanceof Condition.ObjectiveTaken
                && sent.units(hq).stream().noneMatch(unit -> unit.type().canFight())) {
            return Optional.of(say("never.taken"));
        }
        return Optional.empty();
    }

    private Optional<Words> whyNever(Condition.Reaches reaches) {
        List<Unit> meant = Stream.concat(
                        hq.roster().named(reaches.who()).stream(),
                        hq.roster().where(unit -> unit.formation().equals(reaches.who())).stream())
                .toList();
        List<UnitReach> left = meant.stream()
                .filter(unit -> !unit.isGone())
                .map(unit -> new UnitReach(hq, unit))
                .toList();
        if (meant.isEmpty()
                || left.stream().anyMatch(unit -> unit.mayEnter(reaches.area()))
                || hq.plans().hasEntered(reaches)) {
            return Optional.empty();
        }
        return Optional.of(
                left.isEmpty()
                        ? say("idle.destroyed", reaches.who())
                        : say(
                                "never.reaches",
                                reaches.who(),
                                hq.theatre().grid().label(reaches.area()),
                                left.stream().allMatch(unit -> unit.isBarredByGround(reaches.area()))));
    }

    /** By the public table of unit types, and not by what the enemy has. From a distance, like kinds pass for each other. */
    private boolean canStand(Condition.EnemyIn enemy) {
        Optional<UnitKind> asked = UnitKind.named(enemy.kind()).map(UnitKind::rough);
        return hq.theatre().tables().unitTypes().values().stream()
                .filter(type -> asked.isEmpty() || asked.get() == type.kind().rough())
                .anyMatch(type ->
                        enemy.area().stream().anyMatch(hex -> hq.theatre().canStand(type, hex)));
    }

    private Optional<Words> whyNever(Clause.Trigger trigger, Condition.OpsheetIs is) {
        String name = is.opsheet();
        List<String> known = hq.plans().all().stream().map(Plan::name).toList();
        if (name.equals(sent.sheet().name()) && !is.active() && !isReadBeforehand(trigger)) {
            return Optional.of(say("never.own-failure"));
        }
        return known.contains(name)
                        || hq.plans().failures().include(failed -> failed.name().equals(name))
                ? Optional.empty()
                : Optional.of(CommonMessages.say("never.opsheet", name, Names.suggestion(name, known)));
    }

    private boolean isReadBeforehand(Clause.Trigger trigger) {
        return trigger.startsOrCancels(sent.sheet().name());
    }

    private boolean isDestroyed(String company) {
        return !company.isEmpty() && hq.roster().named(company).stream().allMatch(Unit::isGone);
    }
}
