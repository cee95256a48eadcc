package fieldpost.web.commander;

import fieldpost.account.Visitor;
import fieldpost.game.Chair;
import fieldpost.game.campaigns.Standings;
import fieldpost.web.campaign.Scoreboard;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.servlet.ModelAndView;

@Controller
final class StandingsPage {
    private final SeatFrame frame;
    private final Standings standings;
    private final Scoreboard scoreboard;

    StandingsPage(SeatFrame frame, Standings standings, Scoreboard scoreboard) {
        this.frame = frame;
        this.standings = standings;
        this.scoreboard = scoreboard;
    }

    @GetMapping("/games/{id}/seats/{seat}/campaign")
    ModelAndView page(@AuthenticationPrincipal Visitor visitor, Chair chair) {
        return frame.page("campaign", chair).addAllObjects(scoreboard.of(visitor, standings.of(chair)));
    }
}
