package fieldpost.systems.platoon.rules;

import static fieldpost.systems.platoon.rules.PlatoonMessages.say;

import fieldpost.engine.items.Items;
import fieldpost.engine.map.Hex;
import fieldpost.engine.view.ReportHeading;
import fieldpost.engine.wording.Words;
import fieldpost.systems.common.rules.SetUpAreas;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * What a side knows of itself before the battle, apart from its units.
 *
 * @param number 0 or 1, in the scenario's order
 * @param formationSizes by formation, how many units the scenario gives it
 * @param front where the enemy is expected from
 * @param firstFormations by unit, the formation that the scenario gives it to
 * @param sorties by turn
 */
public record SideSetup(
        String id,
        String name,
        int number,
        String briefing,
        List<ReportHeading.Formation> formations,
        Map<String, Integer> formationSizes,
        Map<String, String> firstFormations,
        Map<String, String> companyNames,
        Hex base,
        Hex front,
        Doctrine observers,
        PreparationRating preparation,
        BandedValue sorties,
        SetUpAreas setUp,
        CommandStructure establishment) {

    /** Which batteries an observer may call. */
    public enum Doctrine {
        ANY,
        OWN_BATTALION
    }

    public List<String> formationIds() {
        return Items.map(formations, ReportHeading.Formation::id);
    }

    public Words nameOfCompany(String company) {
        if (companyNames.containsKey(company) || company.length() > 2) {
            return Words.verbatim(companyNames.getOrDefault(company, company));
        }
        return say("company", company.toUpperCase(Locale.ROOT));
    }

    public String nameOf(String seat) {
        return Items.first(formations, formation -> formation.id().equals(seat))
                .map(ReportHeading.Formation::name)
                .orElse(name);
    }

    /** What the scenario or the referee has put outside its formation's area stays there. */
    public boolean isFree(Unit unit) {
        return setUp.areaOf(unit.formation()).contains(unit.hex())
                && (unit.isOnMap() || (unit.isPromised() && setUp.freeEntries().contains(unit.id())));
    }
}
