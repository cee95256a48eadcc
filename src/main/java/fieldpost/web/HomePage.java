package fieldpost.web;

import fieldpost.account.Accounts;
import fieldpost.account.Visitor;
import fieldpost.game.Admission;
import fieldpost.game.Involvement;
import fieldpost.game.campaigns.Standings;
import java.util.List;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.servlet.ModelAndView;

@Controller
final class HomePage {
    private final Admission admission;
    private final Accounts accounts;
    private final Standings standings;

    HomePage(Admission admission, Accounts accounts, Standings standings) {
        this.standings = standings;
        this.admission = admission;
        this.accounts = accounts;
    }

    @GetMapping("/")
    ModelAndView home(@AuthenticationPrincipal Visitor visitor) {
        List<Involvement> games = admission.gamesOf(visitor);
        return new ModelAndView("home")
                .addObject("billings", standings.billings(games))
                .addObject("games", games)
                .addObject("mayReferee", accounts.referee(visitor).isPresent());
    }
}
