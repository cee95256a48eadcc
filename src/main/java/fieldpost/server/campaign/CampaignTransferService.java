package fieldpost.server.campaign;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import fieldpost.engine.RuleSystems;
import fieldpost.engine.scenario.Scenario;
import fieldpost.engine.scenario.ScenarioFault;
import fieldpost.files.yaml.ScenarioFile;
import fieldpost.server.Refusal;
import fieldpost.server.account.AccountService;
import fieldpost.server.account.EmailAddress;
import fieldpost.server.campaign.rules.Campaign;
import fieldpost.server.campaign.rules.CampaignBattle;
import fieldpost.server.campaign.rules.CampaignHistory;
import fieldpost.server.campaign.rules.EventRoll;
import fieldpost.server.game.GamePhase;
import fieldpost.server.game.RefereeAccess;
import fieldpost.server.game.store.BattleService;
import fieldpost.server.game.store.Game;
import fieldpost.server.game.store.GameRepository;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.springframework.dao.DataIntegrityViolationException;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Propagation;
import org.springframework.transaction.annotation.Transactional;

/** Takes a campaign out for its archive, and puts one in, in the transaction that does so for its games. */
@Service
@Transactional(propagation = Propagation.MANDATORY)
public class CampaignTransferService {
    private final CampaignRepository campaigns;
    private final GameRepository games;
    private final BattleService battles;
    private final AccountService accounts;
    private final RuleSystems systems;

    CampaignTransferService(
            CampaignRepository campaigns,
            GameRepository games,
            BattleService battles,
            AccountService accounts,
            RuleSystems systems) {
        this.campaigns = campaigns;
        this.games = games;
        this.battles = battles;
        this.accounts = accounts;
        this.systems = systems;
    }

    public WholeCampaign read(RefereeAccess desk) {
        CampaignRepository.Stored stored = campaigns.read(desk.game());
        UUID owner = games.read(stored.latest()).referee().id();
        if (!owner.equals(games.read(desk.game()).referee().id())) {
            throw new Refusal(
                    Refusal.Kind.NOT_A_REFEREE, "Only the referee of its latest battle can export a campaign.");
        }
        return campaigns.whole(stored);
    }

    /** Its games must be stored already. Gives the latest one's desk. */
    public RefereeAccess store(WholeCampaign whole) {
        try {
            inspect(whole);
        } catch (Refusal refusal) {
            throw refusal;
        } catch (ScenarioFault fault) {
            throw Refusal.faulty("One of the campaign’s scenarios cannot be played here. " + fault.getMessage());
        } catch (RuntimeException unreadable) {
            throw damaged("its plan or its chronicle cannot be read");
        }
        // Nobody is mailed by this. A player who waits is invited when a battle has room for him.
        whole.reserve().values().stream()
                .flatMap(List::stream)
                .forEach(address -> accounts.of(new EmailAddress(address)));
        UUID latest = requireNonNull(whole.games().get(whole.chronicle().battle()));
        try {
            campaigns.add(whole, latest);
        } catch (DataIntegrityViolationException unstorable) {
            throw damaged("one of its texts holds a character that cannot be stored");
        }
        return games.read(latest).refereeAccess();
    }

    /** Does all that the campaign will be asked for, so that a fault shows now and not between two battles. */
    private void inspect(WholeCampaign whole) {
        CampaignHistory chronicle = whole.chronicle();
        Campaign campaign = chronicle.campaign();
        if (whole.scenarios().size() != campaign.fixtures().size()) {
            throw damaged("it has not one scenario for each battle");
        }
        if (!whole.games().containsKey(chronicle.battle())) {
            throw damaged("the game of its latest battle is missing");
        }
        for (int battle = 1; battle <= campaign.fixtures().size(); battle++) {
            requireSides(
                    campaign,
                    battle,
                    ScenarioFile.read(whole.scenarios().get(battle - 1), systems)
                            .scenario());
        }
        whole.games().forEach((battle, id) -> {
            Game game = games.read(id);
            requireSides(campaign, battle, battles.setup(game).scenario());
            CampaignBattle chapter = chronicle.chapters().get(battle - 1);
            if ((chapter.outcome() != null) != (game.phase() == GamePhase.ENDED)) {
                throw damaged("its chronicle and the game of battle " + battle + " disagree on whether that is over");
            }
        });
        requireNonNull(campaign.title());
        requireNonNull(campaign.gaps());
        requireNonNull(chronicle.knownTo(Set.of()).standing());
        campaign.sides().forEach(side -> chronicle.heroesLeft(side.id()));
        chronicle.chapters().stream()
                .flatMap(chapter -> chapter.happenings().stream())
                .map(EventRoll::why)
                .forEach(why -> requireNonNull(why));
        for (CampaignHistory later = chronicle;
                later.battle() < campaign.fixtures().size(); ) {
            later = later.next(whole.seed());
        }
        whole.reserve().forEach((side, addresses) -> {
            requireNonNull(campaign.side(side));
            addresses.stream()
                    .filter(address -> !EmailAddress.parse(address).equals(Optional.of(new EmailAddress(address))))
                    .findFirst()
                    .ifPresent(address -> {
                        throw Refusal.faulty("The archive is damaged. " + EmailAddress.complaint(address));
                    });
        });
    }

    private static void requireSides(Campaign campaign, int battle, Scenario scenario) {
        List<Campaign.Part> parts = campaign.fixture(battle).parts();
        if (!parts.stream()
                        .map(Campaign.Part::id)
                        .collect(toSet())
                        .equals(scenario.sides().stream().map(Scenario.Side::id).collect(toSet()))
                || !parts.stream()
                        .map(Campaign.Part::side)
                        .toList()
                        .equals(campaign.sides().stream().map(Campaign.Side::id).toList())) {
            throw damaged("battle " + battle + " has other sides than its plan says");
        }
    }

    private static Refusal damaged(String how) {
        return Refusal.faulty("The campaign’s archive is damaged: " + how + ".");
    }
}
