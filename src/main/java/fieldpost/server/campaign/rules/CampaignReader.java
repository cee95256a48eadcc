package fieldpost.server.campaign.rules;

import fieldpost.engine.GameSetup;
import fieldpost.engine.RuleSystems;
import fieldpost.engine.orders.Names;
import fieldpost.engine.scenario.Scenario;
import fieldpost.engine.scenario.ScenarioEntry;
import fieldpost.engine.scenario.ScenarioFault;
import fieldpost.engine.scenario.ScenarioKey;
import fieldpost.files.yaml.ScenarioFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Reads a campaign file, and every scenario that it names. */
final class CampaignReader {
    private static final int MOST_BATTLES = 20;
    private static final int MOST_LETTERS = 4_000_000;

    private final RuleSystems systems;
    private final Function<ScenarioEntry, Optional<String>> own;
    private final List<CampaignFile.Source> sources = new ArrayList<>();

    private record Listed(GameSetup<?> setup, boolean swapped) {}

    CampaignReader(RuleSystems systems, Function<ScenarioEntry, Optional<String>> own) {
        this.systems = systems;
        this.own = own;
    }

    CampaignFile read(ScenarioEntry file) {
        if (file.shape() != ScenarioEntry.Shape.KEYS || file.find("map").isPresent()) {
            throw file.fault("this is not a campaign. One begins with \"format: 1\" and lists its \"scenarios\".");
        }
        file.allowing("format", "title", "description", "heroes", "sides", "scenarios", "events");
        if (file.get("format").number(0, 999) != 1) {
            throw file.get("format")
                    .fault("this Fieldpost reads format 1, not "
                            + file.get("format").text() + ".");
        }
        List<ScenarioEntry> row = file.get("scenarios").items();
        if (row.size() < 2 || row.size() > MOST_BATTLES) {
            throw file.get("scenarios")
                    .fault("a campaign has from 2 to " + MOST_BATTLES + " scenarios, not " + row.size() + ".");
        }
        List<Listed> listed = row.stream().map(this::listed).toList();
        List<Campaign.Side> sides = sides(file, listed.get(0).setup().scenario());
        var campaign = new Campaign(
                file.label("title", "Untitled campaign"),
                file.text("description", ""),
                sides,
                listed.stream().map(each -> fixture(each, sides)).toList(),
                new CampaignEventReader(sides, row.size()).read(file.items("events")));
        return new CampaignFile(campaign, List.copyOf(sources));
    }

    private Listed listed(ScenarioEntry item) {
        boolean keyed = item.shape() == ScenarioEntry.Shape.KEYS;
        ScenarioEntry name = keyed ? item.allowing("scenario", "swap-sides").get("scenario") : item;
        String text = ScenarioFile.bundled(Names.key(name.label()), systems)
                .or(() -> own.apply(name))
                .orElseThrow(() -> name.fault(
                        "\"" + name.text() + "\" is neither a bundled scenario nor the title of one of yours."
                                + Names.suggestion(name.text(), ScenarioFile.bundledNames(systems))));
        sources.add(new CampaignFile.Source(name.text(), text));
        if (sources.stream().mapToInt(source -> source.text().length()).sum() > MOST_LETTERS) {
            throw name.fault("a campaign’s scenarios may be 4 MB long in all, and with this one they are longer.");
        }
        boolean swapped = keyed && item.flag("swap-sides");
        try {
            return new Listed(ScenarioFile.read(text, systems), swapped);
        } catch (ScenarioFault fault) {
            throw name.fault("the scenario of battle " + sources.size() + " cannot be played. In its own file: "
                    + fault.getMessage());
        }
    }

    private static List<Campaign.Side> sides(ScenarioEntry file, Scenario first) {
        int heroes = file.number("heroes", 0, Campaign.MOST_HEROES, 0);
        if (file.find("sides").isEmpty()) {
            return first.sides().stream()
                    .map(side -> new Campaign.Side(side.id(), side.name(), heroes))
                    .toList();
        }
        List<Campaign.Side> sides = file.items("sides").stream()
                .map(side -> side.allowing("id", "name", "heroes"))
                .map(side -> new Campaign.Side(
                        side.get("id").id(),
                        side.label("name", side.get("id").id()),
                        side.number("heroes", 0, Campaign.MOST_HEROES, heroes)))
                .toList();
        if (sides.size() != 2 || Names.same(sides.get(0).id(), sides.get(1).id())) {
            throw file.get("sides").fault("a campaign has two sides, each with an id of its own.");
        }
        return sides;
    }

    /** Sides are matched by their ids, and failing that by their order. */
    private static Campaign.Fixture fixture(Listed listed, List<Campaign.Side> sides) {
        Scenario scenario = listed.setup().scenario();
        List<Scenario.Side> theirs = scenario.sides();
        boolean crossed = Names.same(theirs.get(0).id(), sides.get(1).id())
                || Names.same(theirs.get(1).id(), sides.get(0).id());
        List<Campaign.Part> parts = IntStream.range(0, 2)
                .mapToObj(place -> {
                    Scenario.Side played = theirs.get(crossed == listed.swapped() ? place : 1 - place);
                    return new Campaign.Part(sides.get(place).id(), played.id(), played.name());
                })
                .toList();
        List<String> keys =
                ScenarioKey.names(listed.setup().system().scenarioKeys().side());
        return new Campaign.Fixture(
                scenario.title(), parts, keys.contains(Campaign.HEROES), keys.contains(Campaign.MORALE));
    }
}
