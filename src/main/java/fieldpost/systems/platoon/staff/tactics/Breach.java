package fieldpost.systems.platoon.staff.tactics;

import static java.util.Comparator.comparingInt;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.rules.orders.Instruction;
import fieldpost.systems.platoon.staff.Headquarters;
import fieldpost.systems.platoon.staff.Itinerary;
import fieldpost.systems.platoon.staff.Plan;
import fieldpost.systems.platoon.staff.UnitDuty;
import java.util.List;
import java.util.Optional;

/** The staff's answer to a known minefield that a unit cannot go round: its opsheet's pioneers clear a lane. */
record Breach(StaffPhase phase, Unit unit) {
    /** Pioneers who are more moves away than this are not waited for. */
    private static final int WORTH_WAITING = 3;

    /** Sets pioneers to the field on this turn's way, and gives it. Empty if there is no field, or nobody to clear it. */
    Area arrange(List<Hex> way) {
        Headquarters hq = phase.hq();
        Optional<Hex> mined = way.stream().filter(hq.mines().enemy()::contains).findFirst();
        Optional<Plan> plan = hq.plans().of(unit).filter(Plan::isActive);
        if (mined.isEmpty()
                || plan.isEmpty()
                || !hq.intelligence().at(mined.get()).isEmpty()) {
            return Area.NONE;
        }
        Hex field = mined.get();
        List<Unit> pioneers = hq.plans().members(plan.get()).stream()
                .filter(member -> member.type().pioneer() && member.isOnMap() && !member.isBroken())
                .toList();
        if (pioneers.stream().anyMatch(this::isClearing)) {
            return Area.of(field);
        }
        Optional<Unit> sent = pioneers.stream()
                .filter(each -> isFree(each, plan.get()) && canReach(each, plan.get(), field))
                .min(comparingInt(each -> each.hex().distanceTo(field)));
        sent.ifPresent(each -> {
            phase.duty(each).instruct(new Instruction.Clear(field), hq.turn());
            new InstructionRunner(phase).carryOut(each);
            each.finish();
        });
        return sent.isPresent() ? Area.of(field) : Area.NONE;
    }

    /** One lane serves all. */
    private boolean isClearing(Unit pioneers) {
        return phase.duty(pioneers)
                .nextInstruction()
                .filter(Instruction.Clear.class::isInstance)
                .isPresent();
    }

    private boolean isFree(Unit pioneers, Plan plan) {
        UnitDuty duty = phase.duty(pioneers);
        return duty.nextInstruction().isEmpty()
                && phase.assemblyFor(pioneers).isEmpty()
                && !duty.isFallingBack()
                && duty.role() != UnitDuty.Role.IN_RESERVE
                && !plan.conditions().hold(pioneers);
    }

    private boolean canReach(Unit pioneers, Plan plan, Hex field) {
        Area beside = new PioneerWork(phase, pioneers).placesToClear(field);
        Itinerary way = new Itinerary(phase.hq(), pioneers, false);
        way.goTo(
                beside,
                phase.hq()
                        .boundaries()
                        .openTo(plan)
                        .where(hex -> !phase.hq().intelligence().seesEnemyAt(hex)));
        return beside.contains(way.end()) && way.moves() <= WORTH_WAITING;
    }
}
