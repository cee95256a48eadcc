package fieldpost.web.referee;

import fieldpost.account.Visitor;
import fieldpost.game.Desk;
import fieldpost.game.archives.CampaignArchiveService;
import fieldpost.game.campaigns.Campaigns;
import fieldpost.game.campaigns.Standings;
import fieldpost.orders.Names;
import fieldpost.web.Download;
import fieldpost.web.campaign.Scoreboard;
import org.springframework.http.ResponseEntity;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.servlet.ModelAndView;
import org.springframework.web.servlet.mvc.support.RedirectAttributes;

@Controller
@RequestMapping("/games/{id}/desk/campaign")
final class CampaignPage {
    private final DeskFrame frame;
    private final Standings standings;
    private final Campaigns campaigns;
    private final CampaignArchiveService archives;
    private final Scoreboard scoreboard;

    CampaignPage(
            DeskFrame frame,
            Standings standings,
            Campaigns campaigns,
            CampaignArchiveService archives,
            Scoreboard scoreboard) {
        this.frame = frame;
        this.standings = standings;
        this.campaigns = campaigns;
        this.archives = archives;
        this.scoreboard = scoreboard;
    }

    @GetMapping
    ModelAndView page(@AuthenticationPrincipal Visitor visitor, Desk desk) {
        return frame.page("campaign", desk).addAllObjects(scoreboard.of(visitor, standings.of(desk)));
    }

    @GetMapping("/export")
    ResponseEntity<byte[]> export(Desk desk) {
        byte[] archive = archives.archive(desk);
        return Download.of(standings.billing(desk.game()).orElseThrow().campaign(), "zip", "application/zip", archive);
    }

    @PostMapping("/next")
    ModelAndView next(@AuthenticationPrincipal Visitor visitor, Desk desk, RedirectAttributes next) {
        Campaigns.Begun begun = campaigns.next(visitor, desk);
        String unseated = begun.unseated().isEmpty()
                ? ""
                : " It has no seat for " + Names.list(begun.unseated(), "and") + ", who will be seated in a later one.";
        return DeskFrame.onTo(
                begun.desk().path(),
                next,
                "The next battle is set up, and the last one’s players are invited." + unseated);
    }
}
