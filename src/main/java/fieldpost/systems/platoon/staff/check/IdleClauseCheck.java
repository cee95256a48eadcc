package fieldpost.systems.platoon.staff.check;

import fieldpost.engine.orders.Names;
import fieldpost.systems.platoon.rules.BaseRule;
import fieldpost.systems.platoon.rules.HouseRule;
import fieldpost.systems.platoon.rules.OpsheetType;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.rules.orders.Action;
import fieldpost.systems.platoon.rules.orders.Clause;
import fieldpost.systems.platoon.rules.orders.Opsheet;
import fieldpost.systems.platoon.rules.orders.Request;
import fieldpost.systems.platoon.staff.Headquarters;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Names the clauses of an opsheet that can be read, but that its other clauses or the rules leave with no effect. */
record IdleClauseCheck(Headquarters hq, CheckedStatement paper, Opsheet sheet, List<Unit> units) {

    void check() {
        warnOfOverruled(sheet.all(Clause.Policy.class));
        warnOfOverruled(sheet.all(Clause.Preliminary.class));
        warnOfOverruled(sheet.all(Clause.OnContact.class));
        warnOfOverruled(sheet.all(Clause.Played.class));
        checkFallbacks();
        checkReserves();
        sheet.clauses().forEach(this::check);
    }

    private void warnOfOverruled(List<? extends Clause> rivals) {
        for (Clause clause : rivals) {
            Clause last = rivals.get(rivals.size() - 1);
            if (!clause.equals(last)) {
                paper.warn(BaseRule.OPSHEET, clause, overruledBy(paper.lineOf(last)));
            }
        }
    }

    static String overruledBy(int line) {
        return "Line " + line + " says otherwise, so this line has no effect. Keep one of the two.";
    }

    private void checkFallbacks() {
        sheet.fallback()
                .ifPresent(taken -> sheet.all(Clause.Failure.class).stream()
                        .filter(failure ->
                                !failure.then().isEmpty() && !failure.then().equals(taken))
                        .forEach(failure -> paper.warn(
                                BaseRule.OPSHEET,
                                failure,
                                "After a failure they take up " + taken + ", and not " + failure.then()
                                        + ". Name only one.")));
    }

    private void checkReserves() {
        Set<Unit> placed = new HashSet<>();
        for (Clause.Reserve reserve : sheet.all(Clause.Reserve.class)) {
            List<Unit> again =
                    named(reserve.who()).stream().filter(placed::contains).toList();
            if (!again.isEmpty()) {
                paper.warn(
                        BaseRule.OPSHEET,
                        reserve,
                        "An earlier line says where " + Names.list(Unit.ids(again), "and")
                                + " will wait, and that one counts. Name each unit once.");
            }
            placed.addAll(named(reserve.who()));
        }
    }

    private List<Unit> named(List<String> who) {
        return units.stream()
                .filter(unit -> who.contains(unit.id()) || who.contains(unit.company()))
                .toList();
    }

    private void check(Clause clause) {
        if (clause instanceof Clause.Cautious && !hq.rules().marching().canBeCautious()) {
            paper.warn(
                    HouseRule.CAUTIOUS_MOVEMENT,
                    clause,
                    "This game has no cautious movement, so this line has no effect.");
        } else if (clause instanceof Clause.LetThrough && !hq.rules().zones().canBePassed()) {
            paper.warn(HouseRule.PASS_THROUGH, clause, "This game has no passing through, so this line has no effect.");
        } else if (clause instanceof Clause.OnContact && sheet.type() != OpsheetType.MOVE) {
            paper.warn(
                    HouseRule.MOVE_UNDER_CONTACT,
                    clause,
                    "Only a move is halted by contact, so this line has no effect. Write a condition instead.");
        } else if (clause instanceof Clause.OnContact && hq.rules().command().contactFailsMoves()) {
            paper.warn(
                    HouseRule.MOVE_UNDER_CONTACT,
                    clause,
                    "In this game a move fails at first contact, so this line has no effect.");
        } else if (clause instanceof Clause.Alternate
                && sheet.triggers().stream().noneMatch(trigger -> trigger.action() instanceof Action.TakeAlternate)) {
            paper.warn(BaseRule.OPSHEET, clause, "No condition takes this route. Add \"if … then take-alternate\".");
        } else if (clause instanceof Clause.Trigger trigger
                && !trigger.company().isEmpty()) {
            checkCompany(trigger);
        }
    }

    private void checkCompany(Clause.Trigger trigger) {
        Action action = trigger.action();
        List<Unit> told = named(List.of(trigger.company()));
        if (action instanceof Action.Start || action instanceof Action.Cancel || action instanceof Request) {
            paper.warn(
                    BaseRule.OPSHEET,
                    trigger,
                    "This action is the whole formation's, so \"" + trigger.company()
                            + "\" before it has no effect. Remove that word.");
        } else if (action instanceof Action.CommitReserve
                && !told.isEmpty()
                && sheet.all(Clause.Reserve.class).stream()
                        .flatMap(reserve -> named(reserve.who()).stream())
                        .noneMatch(told::contains)) {
            paper.warn(
                    BaseRule.OPSHEET, trigger, trigger.company() + " is not in reserve, so this line has no effect.");
        }
    }
}
