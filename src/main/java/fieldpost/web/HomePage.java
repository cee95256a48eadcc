package fieldpost.web;

import fieldpost.account.Accounts;
import fieldpost.account.Visitor;
import fieldpost.game.Admission;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.servlet.ModelAndView;

@Controller
final class HomePage {
    private final Admission admission;
    private final Accounts accounts;

    HomePage(Admission admission, Accounts accounts) {
        this.admission = admission;
        this.accounts = accounts;
    }

    @GetMapping("/")
    ModelAndView home(@AuthenticationPrincipal Visitor visitor) {
        return new ModelAndView("home")
                .addObject("games", admission.gamesOf(visitor))
                .addObject("mayReferee", accounts.referee(visitor).isPresent());
    }
}
