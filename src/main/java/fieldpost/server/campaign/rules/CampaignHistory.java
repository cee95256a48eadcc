package fieldpost.server.campaign.rules;

import static fieldpost.server.PageTexts.say;

import fieldpost.engine.dice.DiceSource;
import fieldpost.engine.wording.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** A campaign as far as it has come. Standings and heroes follow from its chapters, and are stored nowhere. */
public record CampaignHistory(Campaign campaign, List<CampaignBattle> chapters) {
    /** With the next battle begun, and its events rolled. */
    public CampaignHistory next(DiceSource luck) {
        List<EventRoll> rolled = campaign.events().stream()
                .filter(event -> event.repeats()
                        || happenings()
                                .noneMatch(
                                        each -> each.happened() && each.event().equals(event)))
                .flatMap(event -> event.roll(battle() + 1, luck).stream())
                .toList();
        return new CampaignHistory(
                campaign,
                Stream.concat(chapters.stream(), Stream.of(new CampaignBattle(rolled, null)))
                        .toList());
    }

    /** With the present battle over. */
    public CampaignHistory after(CampaignBattle.Outcome outcome) {
        List<CampaignBattle> ended = new ArrayList<>(chapters);
        ended.set(battle() - 1, present().endingIn(outcome));
        return new CampaignHistory(campaign, List.copyOf(ended));
    }

    /** What someone on these sides may know. With none, it is what all may know. */
    public CampaignHistory knownTo(Set<String> sides) {
        return new CampaignHistory(
                campaign,
                chapters.stream().map(chapter -> chapter.knownTo(sides)).toList());
    }

    /** The number of the latest battle that has begun. */
    public int battle() {
        return chapters.size();
    }

    public CampaignBattle present() {
        return chapters.get(battle() - 1);
    }

    public boolean isOver() {
        return toCome() == 0;
    }

    public boolean awaitsNext() {
        return !isOver() && present().outcome() != null;
    }

    public long wins(String side) {
        return outcomes().filter(outcome -> side.equals(outcome.winner())).count();
    }

    public long draws() {
        return outcomes().filter(outcome -> outcome.winner() == null).count();
    }

    /** A hero in the battle that is being fought counts as spent only once it is over. */
    public int heroesLeft(String side) {
        if (happenings().anyMatch(each -> each.befell(side) && each.event().losesHeroes())) {
            return 0;
        }
        return Math.max(
                0,
                campaign.side(side).heroes()
                        - (int) outcomes()
                                .filter(outcome -> outcome.heroesOf().contains(side))
                                .count());
    }

    /** Who leads, or has won, as a sentence. */
    public Words standing() {
        List<Campaign.Side> ranked = campaign.sides().stream()
                .sorted(Comparator.comparingLong(side -> -wins(side.id())))
                .toList();
        long most = wins(ranked.get(0).id());
        long fewest = wins(ranked.get(1).id());
        Words score = say("campaign.score", most, fewest);
        String leader = ranked.get(0).name();
        if (isOver()) {
            return most == fewest ? say("campaign.ends-drawn", score) : say("campaign.ends-won", leader, score);
        }
        if (outcomes().findAny().isEmpty()) {
            return say("campaign.undecided");
        }
        if (most == fewest) {
            return say("campaign.level", toCome());
        }
        return say(most - fewest > toCome() ? "campaign.safe-lead" : "campaign.lead", leader, score, toCome());
    }

    private long toCome() {
        return campaign.fixtures().size() - outcomes().count();
    }

    private Stream<CampaignBattle.Outcome> outcomes() {
        return chapters.stream().flatMap(chapter -> Stream.ofNullable(chapter.outcome()));
    }

    private Stream<EventRoll> happenings() {
        return chapters.stream().flatMap(chapter -> chapter.happenings().stream());
    }
}
