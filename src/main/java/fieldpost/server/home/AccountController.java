package fieldpost.server.home;

import static fieldpost.server.PageTexts.say;

import fieldpost.engine.wording.Words;
import fieldpost.server.Refusal;
import fieldpost.server.account.Account;
import fieldpost.server.account.AccountService;
import fieldpost.server.account.Administrator;
import fieldpost.server.account.ApiTokenRepository;
import fieldpost.server.account.Visitor;
import fieldpost.server.game.seats.AccountDeletionService;
import fieldpost.server.web.Redirects;
import fieldpost.server.web.RefusalAdvice;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import java.util.UUID;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.servlet.ModelAndView;

@Controller
@RequestMapping("/account")
record AccountController(
        AccountService accounts,
        ApiTokenRepository tokens,
        AccountDeletionService deletion,
        Administrator administrator) {

    @GetMapping
    ModelAndView open(@AuthenticationPrincipal Visitor visitor) {
        return accounts.signedIn(visitor)
                .map(account -> new ModelAndView("account/account")
                        .addObject("account", account)
                        .addObject("tokens", tokens.of(account))
                        .addObject("consequences", deletion.consequences(account))
                        .addObject("successor", administrator.address().text()))
                .orElseGet(() -> new ModelAndView("account/guest"));
    }

    /** Answers at once: to survive a redirect, the token would have to be stored in the session. */
    @PostMapping("/tokens")
    ModelAndView makeToken(@AuthenticationPrincipal Visitor visitor, @RequestParam(defaultValue = "") String name) {
        Account owner = owner(visitor);
        String label = name.replaceAll("\\p{Cntrl}", " ").strip();
        if (label.isEmpty() || label.length() > ApiTokenRepository.LONGEST_NAME) {
            return refused(visitor, say("account.token-unnamed", ApiTokenRepository.LONGEST_NAME))
                    .addObject("name", name);
        }
        if (tokens.of(owner).size() >= ApiTokenRepository.MOST) {
            return refused(visitor, say("account.too-many-tokens", ApiTokenRepository.MOST))
                    .addObject("name", name);
        }
        String token = tokens.make(owner, label);
        return open(visitor).addObject("newToken", token);
    }

    @PostMapping("/tokens/{token}/revoke")
    ModelAndView revokeToken(@AuthenticationPrincipal Visitor visitor, @PathVariable UUID token) {
        tokens.revoke(owner(visitor), token);
        return Redirects.withNews("/account", say("account.revoked"));
    }

    @PostMapping("/delete")
    ModelAndView delete(
            @AuthenticationPrincipal Visitor visitor,
            @RequestParam(defaultValue = "") String confirmation,
            @RequestParam(defaultValue = "") String successor,
            HttpServletRequest request)
            throws ServletException {
        Account leaver = owner(visitor);
        try {
            if (administrator.is(visitor)) {
                throw Refusal.faulty(say("account.administrator"));
            }
            if (!confirmation.strip().equalsIgnoreCase(leaver.email())) {
                throw Refusal.faulty(say("account.unconfirmed", leaver.email()));
            }
            deletion.deleteAccount(leaver, successor);
        } catch (Refusal refusal) {
            return refused(visitor, say("account.not-deleted", refusal.words()))
                    .addObject("confirmation", confirmation)
                    .addObject("successor", successor);
        }
        request.logout();
        return new ModelAndView("redirect:/sign-in?deleted");
    }

    /** Whoever runs a game may be able to read its invitations, so they must never lead to the whole account. */
    private Account owner(Visitor visitor) {
        return accounts.signedIn(visitor)
                .orElseThrow(() -> new Refusal(Refusal.Kind.NOT_SIGNED_IN, say("account.guest")));
    }

    private ModelAndView refused(Visitor visitor, Words problem) {
        return RefusalAdvice.shownOn(open(visitor), Refusal.faulty(problem));
    }
}
