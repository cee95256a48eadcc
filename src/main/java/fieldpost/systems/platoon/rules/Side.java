package fieldpost.systems.platoon.rules;

import fieldpost.fog.Heading;
import fieldpost.map.Hex;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * What a side knows of itself before the battle, apart from its units.
 *
 * @param number 0 or 1, in the scenario's order
 * @param front where the enemy is expected from
 * @param sorties by turn
 */
public record Side(
        String id,
        String name,
        int number,
        String briefing,
        List<Heading.Formation> formations,
        Map<String, String> companyNames,
        Hex base,
        Hex front,
        Doctrine observers,
        Preparation preparation,
        Bands sorties,
        SetUp setUp,
        Establishment establishment) {

    /** Which batteries an observer may call. */
    public enum Doctrine {
        ANY,
        OWN_BATTALION
    }

    public List<String> formationIds() {
        return formations.stream().map(Heading.Formation::id).toList();
    }

    public String nameOfCompany(String company) {
        return companyNames.getOrDefault(
                company, company.length() <= 2 ? "Company " + company.toUpperCase(Locale.ROOT) : company);
    }

    public String nameOf(String seat) {
        return formations.stream()
                .filter(formation -> formation.id().equals(seat))
                .map(Heading.Formation::name)
                .findFirst()
                .orElse(name);
    }
}
