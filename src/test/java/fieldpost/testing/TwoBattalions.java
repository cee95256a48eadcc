package fieldpost.testing;

import fieldpost.Fieldpost;
import fieldpost.files.yaml.ScenarioFile;

/** The Crossroads with company B as a second battalion, south of the first, so that blue has neighbours. */
public final class TwoBattalions {

    public static final String NORTH = """
            opsheet north attack
              units a mg1
              zone 0101-1607
              objective Village
              failure 0106
            end
            """;

    /** It needs the first battalion's leave. */
    public static final String SOUTH = """
            opsheet south attack
              units b
              zone 0108-1610 1106-1607
              route 1109
              objective 1306
              failure 0208
              pass-through first
            end
            """;

    private TwoBattalions() {}

    public static String scenario() {
        // With one battery, the two must compete for it.
        String crossroads = ScenarioFile.bundled("crossroads", Fieldpost.SYSTEMS)
                .orElseThrow()
                .replaceAll(".*battery-2.*\n", "");
        String companyB = crossroads
                .lines()
                .filter(line -> line.contains("company: b"))
                .map(line -> line + "\n")
                .reduce("", String::concat);
        return crossroads
                .replace(companyB, "")
                .replace(
                        "  - id: red\n",
                        "      - id: second\n        name: 2nd Battalion\n        units:\n" + companyB
                                + "  - id: red\n")
                .replace("units a b mg1", "units a mg1");
    }
}
