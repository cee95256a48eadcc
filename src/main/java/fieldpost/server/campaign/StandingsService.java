package fieldpost.server.campaign;

import static fieldpost.server.mail.LetterTexts.say;

import fieldpost.engine.Battle;
import fieldpost.engine.view.GameResult;
import fieldpost.engine.wording.Words;
import fieldpost.server.campaign.rules.Campaign;
import fieldpost.server.campaign.rules.CampaignBattle;
import fieldpost.server.campaign.rules.CampaignHistory;
import fieldpost.server.game.GameListing;
import fieldpost.server.game.GamePhase;
import fieldpost.server.game.RefereeAccess;
import fieldpost.server.game.SeatAccess;
import fieldpost.server.game.letters.NoticeService;
import fieldpost.server.game.store.BattleService;
import fieldpost.server.game.store.Game;
import fieldpost.server.game.store.GameRepository;
import fieldpost.server.game.turns.GameEndedEvent;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Propagation;
import org.springframework.transaction.annotation.Transactional;

/** Enters each battle's outcome in its campaign, and shows each reader what he may know of the whole. */
@Service
@Transactional(readOnly = true)
public class StandingsService {
    private final CampaignRepository campaigns;
    private final GameRepository games;
    private final BattleService battles;
    private final NoticeService noticeService;

    /**
     * A campaign as one reader may know it.
     *
     * @param insider the sides whose secrets of the latest battle it holds
     * @param games by the numbers of their battles
     * @param preparing whether the players of the latest battle have yet to be briefed
     * @param seed null until the campaign is over
     */
    public record View(
            CampaignHistory chronicle,
            Set<String> insider,
            Map<Integer, UUID> games,
            boolean preparing,
            String seedHash,
            @Nullable String seed) {}

    StandingsService(
            CampaignRepository campaigns, GameRepository games, BattleService battles, NoticeService noticeService) {
        this.campaigns = campaigns;
        this.games = games;
        this.battles = battles;
        this.noticeService = noticeService;
    }

    public Optional<CampaignPosition> campaignPosition(UUID game) {
        return Optional.ofNullable(campaigns.campaignPositions(List.of(game)).get(game));
    }

    public Map<UUID, CampaignPosition> campaignPositions(List<GameListing> involvements) {
        return campaigns.campaignPositions(
                involvements.stream().map(each -> each.progress().game()).toList());
    }

    /** Only the referee of the latest battle may know its secrets. */
    public View of(RefereeAccess desk) {
        CampaignRepository.Stored stored = campaigns.read(desk.game());
        UUID present = games.read(stored.latest()).referee().id();
        if (!present.equals(games.read(desk.game()).referee().id())) {
            return view(stored, Set.of());
        }
        List<Campaign.Side> sides = stored.chronicle().campaign().sides();
        return view(stored, sides.stream().map(Campaign.Side::id).collect(Collectors.toSet()));
    }

    /** A seat in an earlier battle opens no secret of the latest, since its player may have left or changed sides. */
    public View of(SeatAccess access) {
        CampaignRepository.Stored stored = campaigns.read(access.game());
        Campaign.Fixture latest =
                stored.chronicle().campaign().fixture(stored.chronicle().battle());
        return view(
                stored,
                stored.latest().equals(access.game())
                        ? Set.of(latest.playedBy(access.seat().side()))
                        : Set.of());
    }

    /** In the transaction that publishes a game's last turn. */
    @Transactional(propagation = Propagation.MANDATORY)
    @EventListener
    public void enter(GameEndedEvent ended) {
        Game game = ended.game();
        GameResult result = ended.result();
        campaigns.of(game.id()).ifPresent(stored -> {
            Campaign campaign = stored.chronicle().campaign();
            Campaign.Fixture fixture = campaign.fixture(stored.chronicle().battle());
            Battle<?> battle = battles.present(game);
            CampaignHistory after = stored.chronicle()
                    .after(new CampaignBattle.Outcome(
                            Optional.ofNullable(result.winner())
                                    .map(fixture::playedBy)
                                    .orElse(null),
                            result.text().toString(),
                            fixture.parts().stream()
                                    .filter(part -> battle.hasUsedHero(part.id()))
                                    .map(Campaign.Part::side)
                                    .toList()));
            campaigns.write(game.id(), after.present());
            Words standing = say("subject.of-game", campaign.title(), after.standing());
            if (after.isOver()) {
                noticeService.announce(game, say("campaign.over"), standing);
            } else {
                String next = campaign.fixture(after.battle() + 1).title();
                noticeService.announce(game, say("campaign.standings"), say("campaign.next", standing, next));
            }
        });
    }

    private View view(CampaignRepository.Stored stored, Set<String> sides) {
        return new View(
                stored.chronicle().knownTo(sides),
                sides,
                stored.games(),
                games.read(stored.latest()).progress().phase() == GamePhase.PREPARING,
                stored.seed().hash(),
                stored.chronicle().isOver() ? stored.seed().hex() : null);
    }
}
