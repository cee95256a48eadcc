package fieldpost.server.campaign;

import fieldpost.server.game.DeskFrame;
import fieldpost.server.game.RefereeAccess;
import fieldpost.server.game.SeatAccess;
import fieldpost.server.game.SeatFrame;
import org.springframework.stereotype.Component;
import org.springframework.web.servlet.ModelAndView;

/** Names a game's campaign at the head of its pages. */
@Component
record CampaignHeading(StandingsService standings) implements DeskFrame.Part, SeatFrame.Part {
    @Override
    public void addTo(ModelAndView page, RefereeAccess desk) {
        page.addObject(
                "campaignPosition", standings.campaignPosition(desk.game()).orElse(null));
    }

    @Override
    public void addTo(ModelAndView page, SeatAccess access) {
        page.addObject(
                "campaignPosition", standings.campaignPosition(access.game()).orElse(null));
    }
}
