package fieldpost.server.campaign.rules;

import fieldpost.engine.RuleSystems;
import fieldpost.engine.scenario.ScenarioEntry;
import fieldpost.engine.scenario.ScenarioFault;
import fieldpost.files.TextFile;
import fieldpost.files.yaml.YamlReader;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * A campaign that has been read and found sound.
 *
 * @param scenarios those of its battles, in order
 */
public record CampaignFile(Campaign campaign, List<Source> scenarios) {
    public static final int LONGEST = 100_000;

    /** A scenario's file, and the name by which the campaign asked for it. */
    public record Source(String name, String text) {}

    /**
     * Throws a {@link ScenarioFault} if the campaign or one of its scenarios is wrong.
     *
     * @param own finds the text of a scenario that is not bundled
     */
    public static CampaignFile read(String text, RuleSystems systems, Function<ScenarioEntry, Optional<String>> own) {
        if (text.length() > LONGEST) {
            throw new ScenarioFault("A campaign file may be 100 KB long, and this one is longer.");
        }
        return read(YamlReader.read("the campaign", text), systems, own);
    }

    public static CampaignFile read(
            ScenarioEntry file, RuleSystems systems, Function<ScenarioEntry, Optional<String>> own) {
        return new CampaignReader(systems, own).read(file);
    }

    public static List<String> bundledNames() {
        return TextFile.bundled("campaigns/index.txt").orElse("").lines().toList();
    }

    public static Optional<String> bundled(String name) {
        return bundledNames().contains(name) ? TextFile.bundled("campaigns/" + name + ".yaml") : Optional.empty();
    }
}
