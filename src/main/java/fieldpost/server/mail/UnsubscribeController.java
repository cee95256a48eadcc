package fieldpost.server.mail;

import static fieldpost.server.PageTexts.say;

import fieldpost.server.Refusal;
import java.util.Map;
import java.util.UUID;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.servlet.ModelAndView;

/** Where a letter's {@code List-Unsubscribe} leads. Opening it changes nothing, so a mail scanner does no harm. */
@Controller
@RequestMapping(SubscriptionService.PATH + "{key}")
record UnsubscribeController(SubscriptionService subscriptions) {

    @GetMapping
    ModelAndView show(@PathVariable UUID key) {
        var subscription =
                subscriptions.find(key).orElseThrow(() -> new Refusal(Refusal.Kind.NOT_FOUND, say("unsubscribe.dead")));
        return new ModelAndView(
                "unsubscribe", Map.of("subscription", subscription, "path", SubscriptionService.PATH + key));
    }

    /** A mail program's own button posts here too, with no cookie, and must not be redirected (RFC 8058). */
    @PostMapping
    ModelAndView choose(@PathVariable UUID key, @RequestParam(defaultValue = "false") boolean resume) {
        if (resume) {
            subscriptions.resume(key);
        } else {
            subscriptions.stop(key);
        }
        return show(key);
    }
}
