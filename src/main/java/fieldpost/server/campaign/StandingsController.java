package fieldpost.server.campaign;

import fieldpost.server.account.Visitor;
import fieldpost.server.game.SeatAccess;
import fieldpost.server.game.SeatFrame;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.servlet.ModelAndView;

@Controller
record StandingsController(SeatFrame frame, StandingsService standings, StandingsView standingsView) {

    @GetMapping("/games/{id}/seats/{seat}/campaign")
    ModelAndView page(@AuthenticationPrincipal Visitor visitor, SeatAccess access) {
        return frame.page("campaign", access).addAllObjects(standingsView.of(visitor, standings.of(access)));
    }
}
