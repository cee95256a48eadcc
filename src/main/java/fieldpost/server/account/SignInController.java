package fieldpost.server.account;

import static fieldpost.server.PageTexts.say;

import fieldpost.server.FieldpostProperties;
import fieldpost.server.mail.OutboxService;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.time.Clock;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.security.core.context.SecurityContextImpl;
import org.springframework.security.web.context.HttpSessionSecurityContextRepository;
import org.springframework.security.web.context.SecurityContextRepository;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.ModelAttribute;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.servlet.ModelAndView;

@Controller
@RequestMapping("/sign-in")
record SignInController(
        SignInLinkService links,
        LanguageService languages,
        SignInLimitService limit,
        OutboxService outbox,
        Clock clock,
        FieldpostProperties settings) {
    private static final SecurityContextRepository SESSIONS = new HttpSessionSecurityContextRepository();

    @ModelAttribute("sendsMail")
    boolean sendsMail() {
        return outbox.sendsMail();
    }

    @GetMapping
    ModelAndView form(@RequestParam(defaultValue = "/") String next) {
        return new ModelAndView("account/sign-in").addObject("next", next);
    }

    @PostMapping
    ModelAndView send(
            @RequestParam String email, @RequestParam(defaultValue = "/") String next, HttpServletRequest request) {
        Optional<EmailAddress> address = EmailAddress.parse(email);
        if (address.isEmpty()) {
            return new ModelAndView("account/sign-in", HttpStatus.BAD_REQUEST)
                    .addObject("next", next)
                    .addObject("email", email)
                    .addObject("problem", EmailAddress.complaint(email));
        }
        if (!limit.admits(request)) {
            return tooMany(next).addObject("email", email);
        }
        // Writing a letter takes time, which would tell who has an account if the answer came as soon as it could.
        var earliest = new CompletableFuture<>()
                .completeOnTimeout(true, settings.signInAnswer().toMillis(), TimeUnit.MILLISECONDS);
        links.sendSignIn(address.get(), onThisSite(next));
        earliest.join();
        return new ModelAndView("account/sent");
    }

    /** Mail scanners open every link that they see, so opening one only shows a button. */
    @GetMapping("/{token}")
    ModelAndView open(@PathVariable String token) {
        return links.find(new SecretToken(token))
                .map(link -> (link.worksAt(clock.instant())
                                ? new ModelAndView("account/link")
                                : new ModelAndView("account/dead-link", HttpStatus.GONE))
                        .addObject("token", token)
                        .addObject("email", link.account().email())
                        .addObject("invitation", link.invitation().isPresent())
                        .addObject("destination", link.destination()))
                .orElseGet(() -> new ModelAndView("account/sign-in", HttpStatus.NOT_FOUND)
                        .addObject("next", "/")
                        .addObject("problem", say("sign-in.cut-short")));
    }

    @PostMapping("/{token}")
    ModelAndView use(
            @PathVariable String token,
            @AuthenticationPrincipal @Nullable Visitor visitor,
            HttpServletRequest request,
            HttpServletResponse response) {
        Optional<SignInLinkService.Arrival> arrival =
                links.use(new SecretToken(token), Objects.requireNonNullElse(visitor, Visitor.STRANGER));
        if (arrival.isEmpty()) {
            return open(token);
        }
        if (request.getSession(false) != null) {
            request.changeSessionId();
        }
        SESSIONS.saveContext(new SecurityContextImpl(arrival.get().visitor().authentication()), request, response);
        languages.suggest(arrival.get().visitor(), request);
        return new ModelAndView("redirect:" + arrival.get().destination());
    }

    @PostMapping("/{token}/renew")
    ModelAndView renew(@PathVariable String token, HttpServletRequest request) {
        if (!limit.admits(request)) {
            return tooMany("/");
        }
        links.renew(new SecretToken(token));
        boolean invitation = links.find(new SecretToken(token))
                .flatMap(SignInLink::invitation)
                .isPresent();
        return new ModelAndView("account/sent").addObject("invitation", invitation);
    }

    private static ModelAndView tooMany(String next) {
        return new ModelAndView("account/sign-in", HttpStatus.TOO_MANY_REQUESTS)
                .addObject("next", next)
                .addObject("problem", say("sign-in.too-many"));
    }

    private static String onThisSite(String path) {
        return path.length() <= 500 && path.matches("/[\\w-][\\w/.%-]*") ? path : "/";
    }
}
