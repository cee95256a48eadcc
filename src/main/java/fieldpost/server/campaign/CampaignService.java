package fieldpost.server.campaign;

import fieldpost.engine.dice.Seed;
import fieldpost.server.Refusal;
import fieldpost.server.account.Visitor;
import fieldpost.server.campaign.rules.BattlePreparation;
import fieldpost.server.campaign.rules.CampaignFile;
import fieldpost.server.campaign.rules.CampaignHistory;
import fieldpost.server.game.BackdropRepository;
import fieldpost.server.game.GamePhase;
import fieldpost.server.game.RefereeAccess;
import fieldpost.server.game.journal.JournalService;
import fieldpost.server.game.setup.GameSetupService;
import fieldpost.server.game.store.Game;
import fieldpost.server.game.store.GameRepository;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Starts a campaign, and each of its battles as an ordinary game. */
@Service
@Transactional
public class CampaignService {
    private final CampaignRepository campaigns;
    private final GameSetupService newGames;
    private final GameRepository games;
    private final CarryOverService carryOver;
    private final JournalService journal;

    /** The next battle's desk, and the players for whom it has no seat. */
    public record Begun(RefereeAccess desk, List<String> unseated) {}

    CampaignService(
            CampaignRepository campaigns,
            GameSetupService newGames,
            GameRepository games,
            CarryOverService carryOver,
            JournalService journal) {
        this.campaigns = campaigns;
        this.newGames = newGames;
        this.games = games;
        this.carryOver = carryOver;
        this.journal = journal;
    }

    /**
     * Returns the first battle's desk.
     *
     * @param pictures gives the backdrop of a scenario, by the name under which the file lists it
     */
    public RefereeAccess start(
            Visitor visitor, CampaignFile file, Function<String, Optional<BackdropRepository.Picture>> pictures) {
        Seed seed = GameSetupService.secretSeed();
        CampaignHistory chronicle = new CampaignHistory(file.campaign(), List.of()).next(seed);
        Game game = stage(visitor, chronicle, file.scenarios().get(0).text());
        campaigns.begin(campaigns.add(file, seed, game.id(), pictures), chronicle, game.id());
        return game.refereeAccess();
    }

    /** Starts the battle that follows this desk's. Asking again changes nothing. */
    public Begun next(Visitor visitor, RefereeAccess desk) {
        Game last = games.lock(desk.game());
        CampaignRepository.Stored stored = campaigns.read(last.id());
        if (!stored.latest().equals(last.id())) {
            Game latest = games.read(stored.latest());
            return new Begun(visitor.is(latest.referee()) ? latest.refereeAccess() : desk, List.of());
        }
        last.require(last.phase() == GamePhase.ENDED, "The next battle cannot begin before this one has ended");
        if (stored.chronicle().isOver()) {
            throw Refusal.outOfTurn("That was the campaign’s last battle.");
        }
        CampaignHistory chronicle = stored.chronicle().next(stored.seed());
        Game next = stage(visitor, chronicle, campaigns.scenario(stored.id(), chronicle.battle()));
        campaigns.begin(stored.id(), chronicle, next.id());
        return new Begun(next.refereeAccess(), carryOver.carry(stored, last, next));
    }

    private Game stage(Visitor visitor, CampaignHistory chronicle, String scenario) {
        RefereeAccess desk = newGames.create(visitor, BattlePreparation.of(chronicle, scenario));
        // The campaign's rows are written by plain SQL, and refer to the game's.
        games.flush();
        Game game = games.lock(desk.game());
        journal.note(
                game,
                "It is battle %d of the campaign “%s”."
                        .formatted(chronicle.battle(), chronicle.campaign().title()));
        return game;
    }
}
