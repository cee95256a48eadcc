package fieldpost.server.archives;

import fieldpost.server.Refusal;
import fieldpost.server.account.Visitor;
import fieldpost.server.campaign.CampaignTransferService;
import fieldpost.server.game.RefereeAccess;
import fieldpost.server.game.setup.GameSetupService;
import fieldpost.server.game.store.GameRepository;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Isolation;
import org.springframework.transaction.annotation.Transactional;

/** Writes a campaign out whole, around its games' own archives, and makes a new campaign of such a file. */
@Service
public class CampaignArchiveService {
    private final CampaignTransferService campaigns;
    private final GameRepository games;
    private final GameSetupService setup;
    private final GameExportService exports;
    private final GameImportService imports;

    CampaignArchiveService(
            CampaignTransferService campaigns,
            GameRepository games,
            GameSetupService setup,
            GameExportService exports,
            GameImportService imports) {
        this.campaigns = campaigns;
        this.games = games;
        this.setup = setup;
        this.exports = exports;
        this.imports = imports;
    }

    /** Of one moment. One that could not be imported is refused, so that nobody relies on it. */
    @Transactional(readOnly = true, isolation = Isolation.REPEATABLE_READ)
    public byte[] archive(RefereeAccess desk) {
        byte[] packed = CampaignArchiveFile.write(
                campaigns.read(desk), game -> exports.archive(games.read(game).refereeAccess()));
        if (packed.length > GameImportService.LONGEST) {
            throw Refusal.tooLong(
                    GameImportService.IF_LONGER
                            + " This campaign’s would be longer. Export its battles one by one, or ask the administrator for a backup.");
        }
        return packed;
    }

    /** Takes a campaign's archive or a single game's, all or nothing. Gives the desk of the latest game. */
    @Transactional
    public RefereeAccess restore(Visitor visitor, byte[] packed) {
        setup.referee(visitor);
        if (packed.length > GameImportService.LONGEST) {
            throw Refusal.tooLong(GameImportService.IF_LONGER);
        }
        return CampaignArchiveFile.read(packed)
                .map(archive -> campaigns.store(
                        archive.unpack(game -> imports.restore(visitor, game).game())))
                .orElseGet(() -> imports.restore(visitor, packed));
    }
}
