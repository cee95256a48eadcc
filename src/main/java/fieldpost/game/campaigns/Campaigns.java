package fieldpost.game.campaigns;

import fieldpost.account.Visitor;
import fieldpost.campaign.CampaignFile;
import fieldpost.campaign.Chronicle;
import fieldpost.campaign.Staging;
import fieldpost.dice.Seed;
import fieldpost.game.Backdrops;
import fieldpost.game.Desk;
import fieldpost.game.Games;
import fieldpost.game.Journal;
import fieldpost.game.Phase;
import fieldpost.game.Refusal;
import fieldpost.game.store.Game;
import fieldpost.game.store.GameRepository;
import jakarta.persistence.EntityManager;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Starts a campaign, and each of its battles as an ordinary game. */
@Service
@Transactional
public class Campaigns {
    private final CampaignRepository campaigns;
    private final Games newGames;
    private final GameRepository games;
    private final Succession succession;
    private final Journal journal;
    private final EntityManager rows;

    /** The next battle's desk, and the players for whom it has no seat. */
    public record Begun(Desk desk, List<String> unseated) {}

    Campaigns(
            CampaignRepository campaigns,
            Games newGames,
            GameRepository games,
            Succession succession,
            Journal journal,
            EntityManager rows) {
        this.campaigns = campaigns;
        this.newGames = newGames;
        this.games = games;
        this.succession = succession;
        this.journal = journal;
        this.rows = rows;
    }

    /**
     * Returns the first battle's desk.
     *
     * @param pictures gives the backdrop of a scenario, by the name under which the file lists it
     */
    public Desk start(Visitor visitor, CampaignFile file, Function<String, Optional<Backdrops.Picture>> pictures) {
        Seed seed = Games.secretSeed();
        Chronicle chronicle = new Chronicle(file.campaign(), List.of()).next(seed);
        Game game = stage(visitor, chronicle, file.scenarios().get(0).text());
        campaigns.begin(campaigns.add(file, seed, game.id(), pictures), chronicle, game.id());
        return new Desk(game);
    }

    /** Starts the battle that follows this desk's. Asking again changes nothing. */
    public Begun next(Visitor visitor, Desk desk) {
        Game last = games.lock(desk.game());
        CampaignRepository.Stored stored = campaigns.read(last.id());
        if (!stored.latest().equals(last.id())) {
            Game latest = games.read(stored.latest());
            return new Begun(visitor.is(latest.referee()) ? new Desk(latest) : desk, List.of());
        }
        last.require(last.progress().phase() == Phase.ENDED, "The next battle cannot begin before this one has ended");
        if (stored.chronicle().isOver()) {
            throw new Refusal(Refusal.Kind.OUT_OF_TURN, "That was the campaign’s last battle.");
        }
        Chronicle chronicle = stored.chronicle().next(stored.seed());
        Game next = stage(visitor, chronicle, campaigns.scenario(stored.id(), chronicle.battle()));
        campaigns.begin(stored.id(), chronicle, next.id());
        return new Begun(new Desk(next), succession.carry(stored, last, next));
    }

    private Game stage(Visitor visitor, Chronicle chronicle, String scenario) {
        Desk desk = newGames.create(visitor, Staging.of(chronicle, scenario));
        // The campaign's rows are written by plain SQL, and refer to the game's.
        rows.flush();
        Game game = games.lock(desk.game());
        journal.note(
                game,
                "It is battle %d of the campaign “%s”."
                        .formatted(chronicle.battle(), chronicle.campaign().title()));
        return game;
    }
}
