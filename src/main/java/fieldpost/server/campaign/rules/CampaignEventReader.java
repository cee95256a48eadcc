package fieldpost.server.campaign.rules;

import fieldpost.engine.orders.Names;
import fieldpost.engine.orders.TypedNumbers;
import fieldpost.engine.scenario.ScenarioEntry;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the events of a campaign file. */
final class CampaignEventReader {
    private static final int MOST_EVENTS = 20;
    private static final int LONGEST_TEXT = 1_000;
    private static final Pattern NEEDS = Pattern.compile("([1-6]) ?(\\+?)");
    private static final Pattern FACES = Pattern.compile("([1-6])(?: ?(?:[-–—]|to) ?([1-6]))?");

    private final List<Campaign.Side> sides;
    private final int battles;
    private final Set<String> titles = new HashSet<>();

    CampaignEventReader(List<Campaign.Side> sides, int battles) {
        this.sides = sides;
        this.battles = battles;
    }

    List<CampaignEvent> read(List<ScenarioEntry> events) {
        if (events.size() > MOST_EVENTS) {
            throw events.get(MOST_EVENTS).fault("a campaign may have " + MOST_EVENTS + " events.");
        }
        return events.stream().map(this::event).toList();
    }

    private CampaignEvent event(ScenarioEntry event) {
        event.allowing("title", "side", "text", "before", "repeats", "open", "loses-heroes", "second-die");
        // The title is part of its dice's key.
        String title = event.get("title").label().replaceAll("\\s+", " ");
        if (!titles.add(Names.key(title))) {
            throw event.fault("two events are called \"" + title + "\"; each needs a title of its own.");
        }
        return new CampaignEvent(
                title,
                side(event.get("side")),
                text(event),
                chances(event.get("before")),
                event.flag("repeats"),
                event.flag("open"),
                event.flag("loses-heroes"),
                event.find("second-die").map(CampaignEventReader::effects).orElse(List.of()));
    }

    private String side(ScenarioEntry named) {
        List<String> ids = sides.stream().map(Campaign.Side::id).toList();
        return ids.stream()
                .filter(id -> Names.same(id, named.text()))
                .findFirst()
                .orElseThrow(() -> named.fault(
                        "the campaign has no side \"" + named.text() + "\". Write " + Names.list(ids, "or") + "."));
    }

    private List<CampaignEvent.Chance> chances(ScenarioEntry before) {
        SortedMap<Integer, CampaignEvent.Chance> chances = new TreeMap<>();
        for (ScenarioEntry entry : before.members()) {
            int battle = TypedNumbers.whole(entry.name())
                    .filter(number -> number >= 1 && number <= battles)
                    .orElseThrow(() -> entry.fault(
                            "\"" + entry.name() + "\" is no battle of this campaign, which has 1 to " + battles + "."));
            Matcher needs = NEEDS.matcher(entry.text());
            // A bare 5 could mean a 5 alone, or 5 and more.
            if (!needs.matches() || (needs.group(2).isEmpty() && !needs.group(1).equals("6"))) {
                throw entry.fault("write what a d6 needs before battle " + battle + " as 6, or as 1+ to 5+, not \""
                        + entry.text() + "\".");
            }
            if (chances.put(battle, new CampaignEvent.Chance(battle, Integer.parseInt(needs.group(1)))) != null) {
                throw entry.fault("battle " + battle + " stands twice; remove one.");
            }
        }
        if (chances.isEmpty()) {
            throw before.fault("\"before\" needs a battle and a roll, such as {3: 5+}.");
        }
        return List.copyOf(chances.values());
    }

    private static List<CampaignEvent.Effect> effects(ScenarioEntry table) {
        List<CampaignEvent.Effect> effects =
                table.items().stream().map(CampaignEventReader::effect).toList();
        for (int face = 1; face <= CampaignEvent.FACES; face++) {
            int rolled = face;
            long rows = effects.stream()
                    .filter(effect -> effect.from() <= rolled && rolled <= effect.to())
                    .count();
            if (rows != 1) {
                throw table.fault("\"second-die\" needs one row for a roll of " + face + ", and has " + rows + ".");
            }
        }
        return effects;
    }

    private static CampaignEvent.Effect effect(ScenarioEntry row) {
        ScenarioEntry roll = row.allowing("roll", "morale", "text").get("roll");
        Matcher faces = FACES.matcher(roll.text());
        if (!faces.matches() || (faces.group(2) != null && faces.group(2).compareTo(faces.group(1)) < 0)) {
            throw roll.fault("\"roll\" must be faces of a d6, such as 4 or 1-3, not \"" + roll.text() + "\".");
        }
        return new CampaignEvent.Effect(
                Integer.parseInt(faces.group(1)),
                Integer.parseInt(faces.group(faces.group(2) == null ? 1 : 2)),
                row.number("morale", -Campaign.MOST_MORALE, Campaign.MOST_MORALE, 0),
                text(row));
    }

    private static String text(ScenarioEntry owner) {
        String text = owner.text("text", "");
        if (text.length() > LONGEST_TEXT) {
            throw owner.get("text").fault("an event’s text may have 1,000 letters; shorten this one.");
        }
        return text;
    }
}
