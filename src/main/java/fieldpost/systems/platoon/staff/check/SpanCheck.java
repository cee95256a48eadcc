package fieldpost.systems.platoon.staff.check;

import static fieldpost.systems.platoon.rules.PlatoonMessages.say;

import fieldpost.engine.orders.Order;
import fieldpost.systems.platoon.rules.BaseRule;
import fieldpost.systems.platoon.rules.PlatoonNumber;
import fieldpost.systems.platoon.rules.orders.Action;
import fieldpost.systems.platoon.rules.orders.Directive;
import fieldpost.systems.platoon.rules.orders.Instruction;
import fieldpost.systems.platoon.rules.orders.Opsheet;
import fieldpost.systems.platoon.staff.Headquarters;
import fieldpost.systems.platoon.staff.SpanOfCommand;
import java.util.List;

/** Tells an overstretched commander, and whoever attaches units to him, what that costs. Each hears it once. */
record SpanCheck(Headquarters hq, Attachments attachments) {
    void check(List<CheckedStatement> sound) {
        for (String formation : sound.isEmpty() ? List.<String>of() : hq.side().formationIds()) {
            sound.stream()
                    .filter(checked -> checked.order() instanceof Directive.Attach attach
                            && attach.formation().equals(formation))
                    .reduce((earlier, later) -> later)
                    .ifPresent(last -> warn(last, formation, attachments.spanOf(formation)));
            sound.stream()
                    .filter(checked -> checked.seat().equals(formation) && movesUnits(checked.order()))
                    .findFirst()
                    .ifPresent(first -> warn(first, formation, SpanOfCommand.of(hq, formation)));
        }
    }

    private static boolean movesUnits(Order order) {
        return order instanceof Opsheet.Head
                || order instanceof Action.Start
                || (order instanceof Instruction.For told && told.instruction() instanceof Instruction.Move);
    }

    private void warn(CheckedStatement checked, String formation, SpanOfCommand span) {
        if (span.isOverstretched()) {
            int delay = hq.rules().command().opsheetsWait()
                    ? span.points() * hq.theatre().number(PlatoonNumber.NEED_PER_STRETCH)
                    : 0;
            checked.warn(
                    BaseRule.SPAN_OF_COMMAND,
                    say(
                            "span.overstretched",
                            hq.side().nameOf(formation),
                            span.units(),
                            span.span(),
                            span.points(),
                            delay));
        }
    }
}
