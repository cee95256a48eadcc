package fieldpost.systems.platoon.staff;

import fieldpost.engine.rules.Modifier;
import fieldpost.systems.platoon.rules.Occasion;
import fieldpost.systems.platoon.rules.PlatoonNumber;
import fieldpost.systems.platoon.rules.RuleSubject;
import fieldpost.systems.platoon.rules.Unit;
import java.util.List;

/** How long an opsheet or an amendment takes to prepare. */
public record OpsheetRipening(Headquarters hq, Plan plan) {
    private static final int FACES = 6;

    /** What it gains each turn as things stand. */
    public int gain() {
        List<Unit> members = hq.plans().members(plan);
        if (members.stream().anyMatch(hq::isInContact)) {
            return 1;
        }
        return members.stream()
                        .anyMatch(unit ->
                                !hq.roamsFree(unit) && hq.plans().of(unit).isPresent())
                ? 2
                : 3;
    }

    /** What it gains for the roll of some turn. One that was returned and sent again makes up the turns since its date. */
    public int gainIn(int turn) {
        return gain() * (plan.weight() == 0 ? turn - plan.since() + 1 : 1);
    }

    /** What weight and one die must reach. */
    public int need() {
        int size = hq.plans().members(plan).size() / hq.theatre().number(PlatoonNumber.UNITS_PER_POINT);
        return hq.theatre().tables().need(plan.type(), hq.side().preparation()) + size + friction();
    }

    /** On its roll. */
    public List<Modifier> modifiers() {
        Occasion roll = new Occasion(
                hq.theatre(),
                hq.turn(),
                hq.side().number(),
                Occasion.Party.of(hq.plans().members(plan)),
                List.of(),
                new Occasion.Circumstances(false, 0, plan.type()));
        return hq.rules().modifiers().on(RuleSubject.OPSHEET_DELAY, roll);
    }

    /** The part of its need that is owed to an overstretched commander. */
    public int friction() {
        return SpanOfCommand.of(hq, plan.formation()).points() * hq.theatre().number(PlatoonNumber.NEED_PER_STRETCH);
    }

    /** The first turn by which it is more likely ripe than not, if its next roll is in the given one. */
    public int likelyTurn(int nextRoll) {
        int gain = gain();
        int need = need() - Modifier.sum(modifiers());
        double stillWaiting = 1;
        int turn = nextRoll - 1;
        for (int weight = plan.weight() + gainIn(nextRoll); stillWaiting > 0.5; weight += gain) {
            stillWaiting *= Math.max(0, Math.min(FACES, need - weight - 1)) / (double) FACES;
            turn++;
        }
        return turn;
    }
}
