package fieldpost.systems.platoon.umpire.combat;

import fieldpost.engine.dice.TwoDice;
import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.rules.Modifier;
import fieldpost.engine.rules.Working;
import fieldpost.engine.view.Observation;
import fieldpost.engine.wording.Words;
import fieldpost.systems.platoon.rules.BaseRule;
import fieldpost.systems.platoon.rules.Morale;
import fieldpost.systems.platoon.rules.PlatoonNumber;
import fieldpost.systems.platoon.rules.Tables;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.rules.UnitKind;
import fieldpost.systems.platoon.staff.BattleFacts.MinesMet;
import fieldpost.systems.platoon.staff.HaltReason;
import fieldpost.systems.platoon.umpire.battlefield.Army;
import fieldpost.systems.platoon.umpire.battlefield.Battlefield;
import java.util.ArrayList;
import java.util.List;

/** What the enemy's mines do to a side's units that have entered a hex. The enemy learns only what he sees. */
public record MineAttack(Battlefield field, Army army, Hex hex) {
    /** Says whether there are any. The units then go no farther in this turn. */
    public boolean on(List<Unit> units) {
        if (!field.enemyOf(army).minefields().hexes().contains(hex)) {
            return false;
        }
        boolean wereKnown = army.hq().mines().enemy().contains(hex);
        army.journal().mined(units);
        List<Words> names = army.hq().namesOf(units);
        army.hq().mines().addEnemy(Area.of(hex));
        List<Working> workings = new ArrayList<>();
        for (Unit unit : units) {
            unit.allowance().spendAll();
            army.journal().explain(unit, HaltReason.IN_MINES);
            // A rider suffers only what its vehicle does.
            if (unit.isOnMap() && unit.vehicle().isEmpty()) {
                workings.add(attack(unit, wereKnown));
            }
        }
        army.journal()
                .tell(
                        Observation.Topic.HEADLINE,
                        units.get(0).formation(),
                        new MinesMet(names, hex, wereKnown),
                        workings.toArray(Working[]::new));
        return true;
    }

    private Working attack(Unit unit, boolean wereKnown) {
        Tables tables = field.theatre().tables();
        List<Modifier> modifiers = new ArrayList<>();
        if (wereKnown) {
            modifiers.add(tables.modifier(PlatoonNumber.KNOWN_FIELD));
        }
        if (unit.type().pioneer()) {
            modifiers.add(tables.modifier(PlatoonNumber.PIONEERS_IN_MINES));
        }
        TwoDice dice = field.dice().rollTwo(army.key("mine", unit.id(), field.label(hex)));
        int total = dice.sum() + Modifier.sum(modifiers);
        int suppressedOn = tables.get(PlatoonNumber.MINES_SUPPRESS);
        int losesOn = tables.get(
                unit.kind().rough() == UnitKind.INFANTRY ? PlatoonNumber.MINES_COST_A_STEP : PlatoonNumber.MINES_WRECK);
        boolean loses = total >= losesOn;
        boolean isShaken = loses || total >= suppressedOn;
        Words outcome = loses && unit.steps() == 1 ? field.words("wrecked") : field.words("mined", loses, isShaken);
        Working working = Working.under(BaseRule.MINES)
                .given(field.words("Unit"), Words.verbatim(unit.id()))
                .given(field.words("Total"), total)
                .given(field.words("SuppressedOn"), suppressedOn)
                .given(field.words("LosesOn"), losesOn)
                .modifiedBy(modifiers)
                .rolling(dice.faces())
                .giving(outcome);
        field.log(army.event("mine", List.of(unit), hex, outcome).explainedBy(working));
        if (isShaken && unit.isSteady()) {
            unit.become(Morale.SUPPRESSED);
        }
        if (loses) {
            army.lose(unit, 1);
        }
        return working;
    }
}
