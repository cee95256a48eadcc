package fieldpost.server.campaign.rules;

import static fieldpost.server.PageTexts.say;

import fieldpost.engine.wording.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** A campaign as its file sets it up. Every player may know all of this. */
public record Campaign(
        String title, String description, List<Side> sides, List<Fixture> fixtures, List<CampaignEvent> events) {
    /** The side key by which a system takes the number of heroes that are left. */
    public static final String HEROES = "heroes";
    /** The side key by which a system takes a modifier to all of a side's morale rolls. */
    public static final String MORALE = "morale-modifier";

    static final int MOST_HEROES = 20;
    static final int MOST_MORALE = 5;

    public record Side(String id, String name, int heroes) {}

    /**
     * A scenario's place in the row.
     *
     * @param parts the scenario's sides, in the order of the campaign's
     * @param takesHeroes whether its system knows heroes
     * @param takesMorale whether its system knows a side's morale modifier
     */
    public record Fixture(String title, List<Part> parts, boolean takesHeroes, boolean takesMorale) {
        /** The campaign's side that plays this one of the scenario. */
        public String playedBy(String scenarioSide) {
            return parts.stream()
                    .filter(part -> part.id().equals(scenarioSide))
                    .findFirst()
                    .orElseThrow()
                    .side();
        }
    }

    /** A side of a scenario, and the id of the campaign's side that plays it. */
    public record Part(String side, String id, String name) {}

    /** Battles are counted from 1. */
    public Fixture fixture(int battle) {
        return fixtures.get(battle - 1);
    }

    public Side side(String id) {
        return sides.stream().filter(side -> side.id().equals(id)).findFirst().orElseThrow();
    }

    public boolean hasHeroes() {
        return sides.stream().anyMatch(side -> side.heroes() > 0)
                && fixtures.stream().anyMatch(Fixture::takesHeroes);
    }

    /** What the file asks for and a battle's system does not know, in sentences. */
    public List<Words> gaps() {
        List<Words> gaps = new ArrayList<>();
        if (sides.stream().anyMatch(side -> side.heroes() > 0)) {
            without(Fixture::takesHeroes)
                    .ifPresent(battles -> gaps.add(say("campaign.no-heroes", battles, battles.size())));
        }
        if (events.stream().flatMap(event -> event.effects().stream()).anyMatch(effect -> effect.morale() != 0)) {
            without(Fixture::takesMorale)
                    .ifPresent(battles -> gaps.add(say("campaign.no-morale", battles, battles.size())));
        }
        return gaps;
    }

    private Optional<List<String>> without(Predicate<Fixture> takes) {
        List<String> numbers = IntStream.rangeClosed(1, fixtures.size())
                .filter(battle -> !takes.test(fixture(battle)))
                .mapToObj(String::valueOf)
                .toList();
        return numbers.isEmpty() ? Optional.empty() : Optional.of(numbers);
    }
}
