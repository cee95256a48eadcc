package fieldpost.server.archives;

import fieldpost.server.campaign.StandingsService;
import fieldpost.server.game.RefereeAccess;
import fieldpost.server.web.Download;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;

@Controller
final class CampaignArchiveController {
    private final CampaignArchiveService archives;
    private final StandingsService standings;

    CampaignArchiveController(CampaignArchiveService archives, StandingsService standings) {
        this.archives = archives;
        this.standings = standings;
    }

    @GetMapping("/games/{id}/desk/campaign/export")
    ResponseEntity<byte[]> export(RefereeAccess desk) {
        byte[] archive = archives.archive(desk);
        return Download.of(
                standings.campaignPosition(desk.game()).orElseThrow().campaign(), "zip", "application/zip", archive);
    }
}
