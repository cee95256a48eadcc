package fieldpost.systems.platoon.umpire.combat;

import fieldpost.engine.rules.Working;
import fieldpost.engine.wording.Fact;
import fieldpost.engine.wording.Words;
import fieldpost.systems.platoon.rules.BaseRule;
import fieldpost.systems.platoon.rules.PlatoonNumber;
import fieldpost.systems.platoon.rules.Shell;
import fieldpost.systems.platoon.rules.orders.Request;
import fieldpost.systems.platoon.staff.BattleFacts;
import fieldpost.systems.platoon.staff.support.RequestDecision;
import fieldpost.systems.platoon.umpire.battlefield.Army;
import fieldpost.systems.platoon.umpire.battlefield.Battlefield;
import java.util.List;

/** Fires the illum missions that one side's batteries were given. They are laid by the map, and need no adjusting. */
public record StarShells(Battlefield field, Army army) {
    /** Says whether any ground was lit. */
    public boolean fire(List<RequestDecision> allocations) {
        List<RequestDecision> granted = allocations.stream()
                .filter(allocation ->
                        allocation.isGranted() && allocation.asked().request().isIllum())
                .toList();
        granted.forEach(this::fire);
        return !granted.isEmpty();
    }

    private void fire(RequestDecision allocation) {
        Request request = allocation.asked().request();
        String battery = allocation.missions().get(0).battery().id();
        army.hq().requests().change(battery, loaded -> loaded.afterFiring(Shell.ILLUM));
        field.light(army, field.theatre().litFrom(request.hex()));
        Fact news = new BattleFacts.GroundLit(request.id(), battery, request.hex());
        Working working = Working.under(BaseRule.LIGHT)
                .given(field.words("Battery"), Words.verbatim(battery))
                .giving(field.words("lit", field.theatre().number(PlatoonNumber.ILLUM_RADIUS)));
        field.log(field.event("illum", army, request.id(), battery, field.label(request.hex()))
                .by(List.of(battery))
                .at(request.hex())
                .explainedBy(working));
        army.journal()
                .tellOfRequest(
                        allocation.asked().formation(),
                        allocation.asked().request().id(),
                        news,
                        allocation.working(),
                        working);
    }
}
