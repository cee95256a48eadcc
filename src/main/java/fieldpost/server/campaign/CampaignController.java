package fieldpost.server.campaign;

import fieldpost.engine.orders.Names;
import fieldpost.server.account.Visitor;
import fieldpost.server.game.DeskFrame;
import fieldpost.server.game.RefereeAccess;
import fieldpost.server.web.Redirects;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.servlet.ModelAndView;

@Controller
@RequestMapping("/games/{id}/desk/campaign")
record CampaignController(
        DeskFrame frame, StandingsService standings, CampaignService campaigns, StandingsView standingsView) {

    @GetMapping
    ModelAndView page(@AuthenticationPrincipal Visitor visitor, RefereeAccess desk) {
        return frame.page("campaign", desk).addAllObjects(standingsView.of(visitor, standings.of(desk)));
    }

    @PostMapping("/next")
    ModelAndView next(@AuthenticationPrincipal Visitor visitor, RefereeAccess desk) {
        CampaignService.Begun begun = campaigns.next(visitor, desk);
        String unseated = begun.unseated().isEmpty()
                ? ""
                : " It has no seat for " + Names.list(begun.unseated(), "and") + ", who will be seated in a later one.";
        return Redirects.withNews(
                begun.desk().path(), "The next battle is set up, and the last one’s players are invited." + unseated);
    }
}
