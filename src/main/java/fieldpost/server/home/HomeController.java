package fieldpost.server.home;

import fieldpost.server.account.AccountService;
import fieldpost.server.account.Visitor;
import fieldpost.server.campaign.StandingsService;
import fieldpost.server.game.GameListing;
import fieldpost.server.game.access.GameAccessService;
import fieldpost.server.game.solo.SoloProperties;
import java.util.List;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.servlet.ModelAndView;

@Controller
record HomeController(
        GameAccessService gameAccess, AccountService accounts, StandingsService standings, SoloProperties solo) {

    @GetMapping("/")
    ModelAndView home(@AuthenticationPrincipal Visitor visitor) {
        List<GameListing> games = gameAccess.gamesOf(visitor);
        return new ModelAndView("home")
                .addObject("campaignPositions", standings.campaignPositions(games))
                .addObject("games", games)
                .addObject("maySolo", solo.isOffered() && visitor.account() != null)
                .addObject("mayReferee", accounts.referee(visitor).isPresent());
    }
}
