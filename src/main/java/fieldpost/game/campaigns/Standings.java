package fieldpost.game.campaigns;

import fieldpost.campaign.Campaign;
import fieldpost.campaign.Chapter;
import fieldpost.campaign.Chronicle;
import fieldpost.engine.Battle;
import fieldpost.fog.Result;
import fieldpost.game.Chair;
import fieldpost.game.Desk;
import fieldpost.game.Involvement;
import fieldpost.game.Phase;
import fieldpost.game.post.Noticeboard;
import fieldpost.game.store.Battles;
import fieldpost.game.store.Game;
import fieldpost.game.store.GameRepository;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Propagation;
import org.springframework.transaction.annotation.Transactional;

/** Enters each battle's outcome in its campaign, and shows each reader what he may know of the whole. */
@Service
@Transactional(readOnly = true)
public class Standings {
    private final CampaignRepository campaigns;
    private final GameRepository games;
    private final Battles battles;
    private final Noticeboard noticeboard;

    /**
     * A campaign as one reader may know it.
     *
     * @param insider the sides whose secrets of the latest battle it holds
     * @param games by the numbers of their battles
     * @param preparing whether the players of the latest battle have yet to be briefed
     * @param seed null until the campaign is over
     */
    public record View(
            Chronicle chronicle,
            Set<String> insider,
            Map<Integer, UUID> games,
            boolean preparing,
            String seedHash,
            @Nullable String seed) {}

    Standings(CampaignRepository campaigns, GameRepository games, Battles battles, Noticeboard noticeboard) {
        this.campaigns = campaigns;
        this.games = games;
        this.battles = battles;
        this.noticeboard = noticeboard;
    }

    public Optional<Billing> billing(UUID game) {
        return Optional.ofNullable(campaigns.billings(List.of(game)).get(game));
    }

    public Map<UUID, Billing> billings(List<Involvement> involvements) {
        return campaigns.billings(
                involvements.stream().map(each -> each.progress().game()).toList());
    }

    /** Only the referee of the latest battle may know its secrets. */
    public View of(Desk desk) {
        CampaignRepository.Stored stored = campaigns.read(desk.game());
        UUID present = games.read(stored.latest()).referee().id();
        if (!present.equals(games.read(desk.game()).referee().id())) {
            return view(stored, Set.of());
        }
        List<Campaign.Side> sides = stored.chronicle().campaign().sides();
        return view(stored, sides.stream().map(Campaign.Side::id).collect(Collectors.toSet()));
    }

    /** A seat in an earlier battle opens no secret of the latest, since its player may have left or changed sides. */
    public View of(Chair chair) {
        CampaignRepository.Stored stored = campaigns.read(chair.game());
        Campaign.Fixture latest =
                stored.chronicle().campaign().fixture(stored.chronicle().battle());
        return view(
                stored,
                stored.latest().equals(chair.game())
                        ? Set.of(latest.playedBy(chair.seat().side()))
                        : Set.of());
    }

    /** In the transaction that publishes a game's last turn. */
    @Transactional(propagation = Propagation.MANDATORY)
    public void enter(Game game, Result result) {
        campaigns.of(game.id()).ifPresent(stored -> {
            Campaign campaign = stored.chronicle().campaign();
            Campaign.Fixture fixture = campaign.fixture(stored.chronicle().battle());
            Battle<?> battle = battles.present(game);
            Chronicle after = stored.chronicle()
                    .after(new Chapter.Outcome(
                            Optional.ofNullable(result.winner())
                                    .map(fixture::playedBy)
                                    .orElse(null),
                            result.text(),
                            fixture.parts().stream()
                                    .filter(part -> battle.hasUsedHero(part.id()))
                                    .map(Campaign.Part::side)
                                    .toList()));
            campaigns.write(game.id(), after.present());
            noticeboard.announce(
                    game,
                    after.isOver() ? "The campaign is over" : "The campaign’s standings",
                    campaign.title() + ": " + after.standing()
                            + (after.isOver()
                                    ? ""
                                    : " Next is "
                                            + campaign.fixture(after.battle() + 1)
                                                    .title() + ", to which the referee will invite you."));
        });
    }

    private View view(CampaignRepository.Stored stored, Set<String> sides) {
        return new View(
                stored.chronicle().knownTo(sides),
                sides,
                stored.games(),
                games.read(stored.latest()).progress().phase() == Phase.PREPARING,
                stored.seed().hash(),
                stored.chronicle().isOver() ? stored.seed().hex() : null);
    }
}
