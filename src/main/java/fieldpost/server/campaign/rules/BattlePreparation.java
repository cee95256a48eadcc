package fieldpost.server.campaign.rules;

import fieldpost.engine.scenario.ScenarioEntry;
import fieldpost.files.yaml.ScenarioDraft;
import fieldpost.files.yaml.YamlPath;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Lays a campaign's present state into a scenario file, so that the game made of it needs nothing else. */
public final class BattlePreparation {
    private BattlePreparation() {}

    /** The file of the battle that has just begun. */
    public static String of(CampaignHistory chronicle, String scenario) {
        Campaign.Fixture fixture = chronicle.campaign().fixture(chronicle.battle());
        ScenarioDraft file = ScenarioDraft.of(scenario);
        List<ScenarioEntry> sides = file.root().get("sides").items();
        for (int place = 0; place < sides.size(); place++) {
            ScenarioEntry written = sides.get(place);
            YamlPath trail = YamlPath.of("sides", place);
            String side = fixture.playedBy(written.get("id").id());
            CampaignHistory known = chronicle.knownTo(Set.of(side));
            file = file.with(
                    trail.then("briefing"), (written.text("briefing", "") + "\n\n" + news(known, side)).strip());
            if (fixture.takesHeroes()) {
                file = file.with(trail.then(Campaign.HEROES), String.valueOf(known.heroesLeft(side)));
            }
            if (fixture.takesMorale() && known.present().morale(side) != 0) {
                int morale = written.number(Campaign.MORALE, -Campaign.MOST_MORALE, Campaign.MOST_MORALE, 0)
                        + known.present().morale(side);
                file = file.with(
                        trail.then(Campaign.MORALE),
                        String.valueOf(Math.max(-Campaign.MOST_MORALE, Math.min(Campaign.MOST_MORALE, morale))));
            }
        }
        return file.text();
    }

    private static String news(CampaignHistory known, String side) {
        Campaign campaign = known.campaign();
        Campaign.Fixture fixture = campaign.fixture(known.battle());
        List<String> news = new ArrayList<>();
        news.add("This is battle %d of %d in the campaign “%s”."
                .formatted(known.battle(), campaign.fixtures().size(), campaign.title()));
        news.add(known.standing().toString());
        for (EventRoll each : known.present().happenings()) {
            if (each.happened()) {
                news.add(each.text().isEmpty() ? each.event().title() + "." : each.text());
                news.add("(" + each.why() + ")");
            }
        }
        if (!fixture.takesMorale() && known.present().morale(side) != 0) {
            news.add("The change in morale does not apply under this battle’s rules.");
        }
        if (fixture.takesHeroes() && campaign.side(side).heroes() > 0) {
            int left = known.heroesLeft(side);
            news.add(
                    left == 0
                            ? "You have no hero left."
                            : "You have %d %s left, and may put one in an officer’s place in your opening plan."
                                    .formatted(left, left == 1 ? "hero" : "heroes"));
        }
        return String.join(" ", news);
    }
}
