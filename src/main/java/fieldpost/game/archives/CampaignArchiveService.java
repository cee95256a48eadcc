package fieldpost.game.archives;

import fieldpost.account.Visitor;
import fieldpost.game.Desk;
import fieldpost.game.Games;
import fieldpost.game.Refusal;
import fieldpost.game.campaigns.CampaignTransferService;
import fieldpost.game.store.GameRepository;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Isolation;
import org.springframework.transaction.annotation.Transactional;

/** Writes a campaign out whole, around its games' own archives, and makes a new campaign of such a file. */
@Service
public class CampaignArchiveService {
    private final CampaignTransferService campaigns;
    private final GameRepository games;
    private final Games makers;
    private final Exports exports;
    private final Imports imports;

    CampaignArchiveService(
            CampaignTransferService campaigns, GameRepository games, Games makers, Exports exports, Imports imports) {
        this.campaigns = campaigns;
        this.games = games;
        this.makers = makers;
        this.exports = exports;
        this.imports = imports;
    }

    /** Of one moment. One that could not be imported is refused, so that nobody relies on it. */
    @Transactional(readOnly = true, isolation = Isolation.REPEATABLE_READ)
    public byte[] archive(Desk desk) {
        byte[] packed =
                CampaignArchiveFile.write(campaigns.read(desk), game -> exports.archive(new Desk(games.read(game))));
        if (packed.length > Imports.LONGEST) {
            throw new Refusal(
                    Refusal.Kind.TOO_LONG,
                    Imports.IF_LONGER
                            + " This campaign’s would be longer. Export its battles one by one, or ask the administrator for a backup.");
        }
        return packed;
    }

    /** Takes a campaign's archive or a single game's, all or nothing. Gives the desk of the latest game. */
    @Transactional
    public Desk restore(Visitor visitor, byte[] packed) {
        makers.referee(visitor);
        if (packed.length > Imports.LONGEST) {
            throw new Refusal(Refusal.Kind.TOO_LONG, Imports.IF_LONGER);
        }
        return CampaignArchiveFile.read(packed)
                .map(archive -> campaigns.store(
                        archive.unpack(game -> imports.restore(visitor, game).game())))
                .orElseGet(() -> imports.restore(visitor, packed));
    }
}
