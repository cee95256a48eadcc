package fieldpost.systems.platoon.staff.check;

import fieldpost.engine.map.Area;
import fieldpost.engine.orders.Names;
import fieldpost.engine.orders.Waypoint;
import fieldpost.engine.rules.Finding;
import fieldpost.systems.platoon.rules.BaseRule;
import fieldpost.systems.platoon.rules.HouseRule;
import fieldpost.systems.platoon.rules.Theatre;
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
    SentOpsheet draft(CheckedStatement paper, Opsheet.Head head, String text) {
        List<Clause> clauses = paper.statement().clauses().stream()
                .map(clause -> (Clause) clause.order())
                .toList();
        List<Unit> units = units(paper, clauses);
        Opsheet sheet = new Opsheet(head.name(), head.type(), Unit.ids(units), clauses, text);
        checkComplete(paper, sheet, units);
        checkPlaces(paper, sheet);
        checkGround(paper, sheet, units);
        checkNames(paper, sheet, units);
        checkPreliminary(paper, sheet, units);
        new TriggerCheck(hq, paper, sheet).check();
        new IdleClauseCheck(hq, paper, sheet, units).check();
        return new SentOpsheet(
                paper, hq.rules().command().byCards() ? new CardCheck(hq).admit(paper, sheet, units) : sheet);
    }

    private List<Unit> units(CheckedStatement paper, List<Clause> clauses) {
        Set<Unit> units = new LinkedHashSet<>();
        for (Clause clause : clauses) {
            for (String who : clause instanceof Clause.Units named ? named.who() : List.<String>of()) {
                List<Unit> own = hq.roster().named(who).stream()
                        .filter(unit -> attachments.commands(paper.seat(), unit))
                        .toList();
                if (own.isEmpty()) {
                    boolean isComing = hq.roster().named(who).stream()
                            .anyMatch(unit -> attachments.isComingTo(paper.seat(), unit));
                    paper.error(
                            BaseRule.OPSHEET,
                            clause,
                            isComing
                                    ? who
                                            + " is yours only from the next turn. Send this opsheet then, or leave it out."
                                    : new UnknownNames(hq).notYours(who));
                } else if (own.stream().allMatch(Unit::isLost)) {
                    paper.warn(BaseRule.OPSHEET, clause, who + " has been destroyed, and is left out.");
                }
                own.stream().filter(unit -> !unit.isLost()).forEach(units::add);
            }
        }
        return List.copyOf(units);
    }

    private void checkComplete(CheckedStatement paper, Opsheet sheet, List<Unit> units) {
        if (units.isEmpty() && paper.isSound()) {
            paper.error(BaseRule.OPSHEET, "This opsheet has no units. Name the units or companies that carry it out.");
        }
        if (sheet.zone().isEmpty() && hq.rules().zones().bindMovement()) {
            paper.error(
                    HouseRule.BOUNDARIES,
                    "This opsheet has no zone. Give the ground that its units may use, as in \"zone "
                            + hq.theatre().grid().sampleRectangle() + "\".");
        }
        if (sheet.objective().isEmpty()) {
            paper.error(
                    BaseRule.OPSHEET, "This opsheet has no objective. Name the hexes or place to take, reach or hold.");
        }
        if (sheet.wayBack().isEmpty()) {
            paper.error(
                    BaseRule.OPSHEET,
                    "This opsheet has no failure instructions. Give a way back that ends at a rally point.");
        }
    }

    private void checkPlaces(CheckedStatement paper, Opsheet sheet) {
        Area zone = sheet.zone();
        for (Clause clause : zone.isEmpty() ? List.<Clause>of() : sheet.clauses()) {
            // A place is reached at any one of its hexes, so one of them inside is enough.
            List<Waypoint> outside = placesIn(clause).stream()
                    .filter(place -> place.isPlace() ? !zone.overlaps(place.area()) : !zone.containsAll(place.area()))
                    .toList();
            if (!outside.isEmpty()) {
                paper.error(
                                BaseRule.OPSHEET,
                                clause,
                                Names.list(outside.stream().map(Waypoint::name).toList(), "and")
                                        + (outside.size() == 1 ? " lies" : " lie")
                                        + " outside the opsheet's zone. Widen the zone, or keep inside it.")
                        .at(Waypoint.union(outside).minus(zone), "outside the zone");
            }
        }
    }

    /** Where ground stops moves, it also bars more of them than a commander may expect. */
    private void checkGround(CheckedStatement paper, Opsheet sheet, List<Unit> units) {
        Theatre theatre = hq.theatre();
        for (Clause clause : theatre.movement().hasStops() && !units.isEmpty() ? sheet.clauses() : List.<Clause>of()) {
            for (Waypoint place : placesIn(clause)) {
                if (place.area().stream()
                        .noneMatch(hex -> units.stream().anyMatch(unit -> theatre.canStand(unit.type(), hex)))) {
                    paper.warn(
                                    theatre.movement().rule(),
                                    clause,
                                    "None of these units can enter " + place.name() + ", which is "
                                            + theatre.barrier(place.area().centre())
                                            + ". They will go as near as they can.")
                            .at(place.area(), "cannot enter");
                }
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
        } else if (clause instanceof Clause.Reserve reserve) {
            return List.of(Waypoint.at(reserve.hex(), hq.map()));
        }
        return clause instanceof Clause.Preliminary preliminary
                ? List.of(Waypoint.at(preliminary.hex(), hq.map()))
                : List.of();
    }

    private void checkNames(CheckedStatement paper, Opsheet sheet, List<Unit> units) {
        List<String> neighbours = hq.side().formationIds().stream()
                .filter(id -> !id.equals(paper.seat()))
                .toList();
        for (Clause clause : sheet.clauses()) {
            for (String who : unitsIn(clause)) {
                List<Unit> named = hq.roster().named(who);
                boolean isGone = !named.isEmpty() && named.stream().allMatch(Unit::isLost);
                if (!isGone && named.stream().noneMatch(units::contains)) {
                    paper.error(
                            BaseRule.OPSHEET,
                            clause,
                            who + " is not among this opsheet's units. Add it to them, or name one that is.");
                }
            }
            neighbourIn(clause)
                    .filter(id -> !neighbours.contains(id))
                    .ifPresent(id -> paper.error(
                            BaseRule.OPSHEET,
                            clause,
                            "\"" + id + "\" is not another formation of your side. "
                                    + (neighbours.isEmpty()
                                            ? "Remove the line."
                                            : "Write " + Names.list(neighbours, "or") + ".")));
            if (clause instanceof Clause.Task task
                    && task.route().isEmpty()
                    && task.objective().isEmpty()
                    && task.support().isEmpty()) {
                paper.error(
                        Finding.SYNTAX,
                        paper.lineOf(clause),
                        "A task needs a route, an objective or ground to support.");
            }
        }
    }

    private static List<String> unitsIn(Clause clause) {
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

    private void checkPreliminary(CheckedStatement paper, Opsheet sheet, List<Unit> units) {
        for (Clause clause : sheet.all(Clause.Preliminary.class)) {
            List<Unit> inContact = units.stream().filter(hq::isInContact).toList();
            if (hq.rules().command().assemblyNeedsQuiet() && !inContact.isEmpty()) {
                paper.error(
                                HouseRule.NO_PRELIMINARY_IN_CONTACT,
                                clause,
                                "Units in contact cannot assemble: " + hq.nameOf(inContact)
                                        + ". Remove the preliminary instructions, or those units.")
                        .at(Area.of(inContact.stream().map(Unit::hex).toList()), "in contact");
            }
            List<Unit> fallingBack = units.stream()
                    .filter(unit -> hq.plans().mustRallyBefore(sheet, unit))
                    .toList();
            if (!fallingBack.isEmpty()) {
                paper.warn(
                        HouseRule.FAILURE_FIRST,
                        clause,
                        hq.nameOf(fallingBack)
                                + " must reach the rally point before these preliminary instructions begin.");
            }
        }
    }

    /** Warnings that can be given only when all of the turn's opsheets are known. */
    void checkAgainstOthers(SentOpsheet draft, List<SentOpsheet> accepted) {
        Opsheet sheet = draft.sheet();
        for (Clause clause : sheet.clauses()) {
            startedBy(clause)
                    .filter(name -> hq.plans().named(draft.formation(), name).isEmpty())
                    .ifPresent(name -> draft.paper()
                            .warn(
                                    BaseRule.OPSHEET,
                                    clause,
                                    "You have no opsheet \"" + name + "\". Send one of that name, marked standby."));
        }
        for (SentOpsheet earlier : accepted.subList(0, accepted.indexOf(draft))) {
            List<String> twice = sheet.units().stream()
                    .filter(earlier.sheet().units()::contains)
                    .toList();
            if (!twice.isEmpty()
                    && !sheet.isStandby()
                    && !earlier.sheet().isStandby()
                    && earlier.formation().equals(draft.formation())) {
                draft.paper()
                        .warn(
                                BaseRule.OPSHEET,
                                "Opsheet " + earlier.sheet().name() + " names " + Names.list(twice, "and")
                                        + " too, and a unit follows whichever takes effect last. Mark one standby, or divide the units.");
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
