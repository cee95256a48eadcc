package fieldpost.server.archives;

import fieldpost.server.campaign.StandingsService;
import fieldpost.server.game.RefereeAccess;
import fieldpost.server.web.Download;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;

@Controller
record CampaignArchiveController(CampaignArchiveService archives, StandingsService standings) {

    @GetMapping("/games/{id}/desk/campaign/export")
    ResponseEntity<byte[]> export(RefereeAccess desk) {
        byte[] archive = archives.archive(desk);
        return Download.of(
                standings.campaignPosition(desk.game()).orElseThrow().campaign(), "zip", "application/zip", archive);
    }
}
