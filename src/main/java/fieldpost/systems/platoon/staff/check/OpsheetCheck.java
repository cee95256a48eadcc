package fieldpost.systems.platoon.staff.check;

import static fieldpost.systems.platoon.rules.PlatoonMessages.say;

import fieldpost.engine.items.Items;
import fieldpost.engine.map.Area;
import fieldpost.engine.orders.Names;
import fieldpost.engine.orders.Waypoint;
import fieldpost.engine.rules.Finding;
import fieldpost.engine.wording.Words;
import fieldpost.systems.platoon.rules.BaseRule;
import fieldpost.systems.platoon.rules.HouseRule;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.rules.orders.Action;
import fieldpost.systems.platoon.rules.orders.Clause;
import fieldpost.systems.platoon.rules.orders.Opsheet;
import fieldpost.systems.platoon.staff.Headquarters;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Checks an opsheet by itself. {@link ZoneCheck} holds it against the neighbours'. */
record OpsheetCheck(Headquarters hq, Attachments attachments) {
    SentOpsheet draft(CheckedStatement checked, Opsheet.Head head, String text) {
        List<Clause> clauses = checked.statement().clauses().stream()
                .map(clause -> (Clause) clause.order())
                .toList();
        List<Unit> units = units(checked, clauses);
        Opsheet sheet = new Opsheet(head.name(), head.type(), Unit.ids(units), clauses, text);
        checkComplete(checked, sheet, units);
        checkPlaces(checked, sheet);
        checkNames(checked, sheet, units);
        checkPreliminary(checked, sheet, units);
        new TriggerCheck(hq, checked, sheet).check();
        new IdleClauseCheck(hq, checked, sheet, units).check();
        return new SentOpsheet(
                checked, hq.rules().command().byCards() ? new CardCheck(hq).admit(checked, sheet, units) : sheet);
    }

    private List<Unit> units(CheckedStatement checked, List<Clause> clauses) {
        Set<Unit> units = new LinkedHashSet<>();
        for (Clause clause : clauses) {
            for (String who : clause instanceof Clause.Units named ? named.who() : List.<String>of()) {
                List<Unit> own =
                        Items.where(hq.roster().named(who), unit -> attachments.commands(checked.seat(), unit));
                if (own.isEmpty()) {
                    boolean isComing =
                            Items.any(hq.roster().named(who), unit -> attachments.isComingTo(checked.seat(), unit));
                    checked.error(
                            BaseRule.OPSHEET,
                            clause,
                            isComing ? say("opsheet.not-yet-yours", who) : new UnknownNames(hq).notYours(who));
                } else if (Items.all(own, Unit::isGone)) {
                    checked.warn(BaseRule.OPSHEET, clause, say("opsheet.unit-destroyed", who));
                }
                own.stream().filter(unit -> !unit.isGone()).forEach(units::add);
            }
        }
        return List.copyOf(units);
    }

    private void checkComplete(CheckedStatement checked, Opsheet sheet, List<Unit> units) {
        if (units.isEmpty() && checked.isSound()) {
            checked.error(BaseRule.OPSHEET, say("opsheet.no-units"));
        }
        if (sheet.zone().isEmpty() && hq.rules().zones().bindMovement()) {
            checked.error(
                    HouseRule.BOUNDARIES,
                    say("opsheet.no-zone", hq.theatre().grid().sampleRectangle()));
        }
        if (sheet.objective().isEmpty()) {
            checked.error(BaseRule.OPSHEET, say("opsheet.no-objective"));
        }
        if (sheet.wayBack().isEmpty()) {
            checked.error(BaseRule.OPSHEET, say("opsheet.no-failure"));
        }
    }

    private void checkPlaces(CheckedStatement checked, Opsheet sheet) {
        Area zone = sheet.zone();
        for (Clause clause : zone.isEmpty() ? List.<Clause>of() : sheet.clauses()) {
            // A place is reached at any one of its hexes, so one of them inside is enough.
            List<Waypoint> outside = placesIn(clause).stream()
                    .filter(place -> place.isPlace() ? !zone.overlaps(place.area()) : !zone.containsAll(place.area()))
                    .toList();
            if (!outside.isEmpty()) {
                checked.error(
                                BaseRule.OPSHEET,
                                clause,
                                say(
                                        "opsheet.outside-zone",
                                        Words.and(outside.stream()
                                                .map(Waypoint::name)
                                                .toList()),
                                        outside.size() == 1))
                        .at(Waypoint.union(outside).minus(zone), say("label.outside-the-zone"));
            }
        }
    }

    private List<Waypoint> placesIn(Clause clause) {
        if (clause instanceof Clause.Route route) {
            return route.waypoints();
        } else if (clause instanceof Clause.Alternate alternate) {
            return alternate.waypoints();
        } else if (clause instanceof Clause.Objective objective) {
            return objective.waypoints();
        } else if (clause instanceof Clause.Task task) {
            return Stream.concat(task.route().stream(), task.objective().stream())
                    .toList();
        } else if (clause instanceof Clause.Trigger trigger) {
            return trigger.task().map(this::placesIn).orElse(List.of());
        } else if (clause instanceof Clause.Reserve reserve) {
            return List.of(Waypoint.at(reserve.hex(), hq.map()));
        }
        return clause instanceof Clause.Preliminary preliminary
                ? List.of(Waypoint.at(preliminary.hex(), hq.map()))
                : List.of();
    }

    private void checkNames(CheckedStatement checked, Opsheet sheet, List<Unit> units) {
        List<String> neighbours = hq.side().formationIds().stream()
                .filter(id -> !id.equals(checked.seat()))
                .toList();
        for (Clause clause : sheet.clauses()) {
            for (String who : unitsIn(clause)) {
                List<Unit> named = hq.roster().named(who);
                boolean isGone = !named.isEmpty() && named.stream().allMatch(Unit::isGone);
                if (!isGone && named.stream().noneMatch(units::contains)) {
                    checked.error(BaseRule.OPSHEET, clause, say("opsheet.not-a-member", who));
                }
            }
            neighbourIn(clause)
                    .filter(id -> !neighbours.contains(id))
                    .ifPresent(id -> checked.error(
                            BaseRule.OPSHEET,
                            clause,
                            say("opsheet.no-neighbour", id, UnknownNames.advice(neighbours))));
            if (clause instanceof Clause.Task task
                    && task.route().isEmpty()
                    && task.objective().isEmpty()
                    && task.support().isEmpty()) {
                checked.error(Finding.SYNTAX, checked.lineOf(clause), say("opsheet.empty-task"));
            }
        }
    }

    static List<String> unitsIn(Clause clause) {
        if (clause instanceof Clause.Task task) {
            return task.who();
        } else if (clause instanceof Clause.Reserve reserve) {
            return reserve.who();
        }
        return clause instanceof Clause.Trigger trigger && !trigger.company().isEmpty()
                ? List.of(trigger.company())
                : List.of();
    }

    private static Optional<String> neighbourIn(Clause clause) {
        if (clause instanceof Clause.PassThrough pass) {
            return Optional.of(pass.formation());
        } else if (clause instanceof Clause.LetThrough let) {
            return Optional.of(let.formation());
        } else if (clause instanceof Clause.FireInto fire) {
            return Optional.of(fire.formation());
        }
        return clause instanceof Clause.AllowFire allow ? Optional.of(allow.formation()) : Optional.empty();
    }

    private void checkPreliminary(CheckedStatement checked, Opsheet sheet, List<Unit> units) {
        for (Clause clause : sheet.all(Clause.Preliminary.class)) {
            List<Unit> inContact = units.stream().filter(hq::isInContact).toList();
            if (hq.rules().command().assemblyNeedsQuiet() && !inContact.isEmpty()) {
                checked.error(
                                HouseRule.NO_PRELIMINARY_IN_CONTACT,
                                clause,
                                say("opsheet.in-contact", hq.nameOf(inContact)))
                        .at(Area.of(inContact.stream().map(Unit::hex).toList()), say("label.in-contact"));
            }
            List<Unit> fallingBack = units.stream()
                    .filter(unit -> hq.plans().mustRallyBefore(sheet, unit))
                    .toList();
            if (!fallingBack.isEmpty()) {
                checked.warn(HouseRule.FAILURE_FIRST, clause, say("opsheet.rally-first", hq.nameOf(fallingBack)));
            }
        }
    }

    /** Warnings that can be given only when all of the turn's opsheets are known. */
    void checkAgainstOthers(SentOpsheet draft, List<SentOpsheet> accepted) {
        Opsheet sheet = draft.sheet();
        for (Clause clause : sheet.clauses()) {
            startedBy(clause)
                    .filter(name -> hq.plans().named(draft.formation(), name).isEmpty())
                    .ifPresent(name -> draft.checked().warn(BaseRule.OPSHEET, clause, say("opsheet.no-standby", name)));
            if (clause instanceof Clause.Failure failure
                    && IdleActionCheck.isWantedAnyway(hq.plans().named(draft.formation(), failure.then()))) {
                draft.checked().warn(BaseRule.OPSHEET, clause, say("idle.no-standby", failure.then()));
            }
        }
        for (SentOpsheet earlier : accepted.subList(0, accepted.indexOf(draft))) {
            List<String> twice = sheet.units().stream()
                    .filter(earlier.sheet().units()::contains)
                    .toList();
            if (!twice.isEmpty()
                    && !sheet.isStandby()
                    && !earlier.sheet().isStandby()
                    && earlier.formation().equals(draft.formation())) {
                draft.checked()
                        .warn(
                                BaseRule.OPSHEET,
                                say("opsheet.named-twice", earlier.sheet().name(), Names.list(twice, "and")));
            }
        }
    }

    private static Optional<String> startedBy(Clause clause) {
        if (clause instanceof Clause.Failure failure && !failure.then().isEmpty()) {
            return Optional.of(failure.then());
        }
        return clause instanceof Clause.Trigger trigger && trigger.action() instanceof Action.Start start
                ? Optional.of(start.opsheet())
                : Optional.empty();
    }
}
