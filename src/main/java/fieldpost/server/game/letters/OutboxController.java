package fieldpost.server.game.letters;

import fieldpost.server.Refusal;
import fieldpost.server.game.DeskFrame;
import fieldpost.server.game.RefereeAccess;
import fieldpost.server.mail.Delivery;
import fieldpost.server.mail.Letter;
import fieldpost.server.mail.OutboxService;
import fieldpost.server.web.Redirects;
import java.util.List;
import java.util.UUID;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.servlet.ModelAndView;

/** One game's mail: how its delivery stands and, where no mail server took it, what it says. */
@Controller
@RequestMapping("/games/{id}/desk/outbox")
record OutboxController(DeskFrame frame, OutboxService outbox) {

    @GetMapping
    ModelAndView list(RefereeAccess desk) {
        List<Delivery> deliveries = outbox.deliveries(desk.game());
        return frame.page("outbox", desk)
                .addObject("deliveries", deliveries)
                .addObject("anyFailing", deliveries.stream().anyMatch(letter -> letter.failing() || letter.refused()))
                .addObject("anyKept", deliveries.stream().anyMatch(Delivery::kept))
                .addObject(
                        "setbacks", deliveries.stream().filter(Delivery::isNews).toList());
    }

    @PostMapping("/retry")
    ModelAndView retry(RefereeAccess desk) {
        outbox.retryNow(desk.game());
        return Redirects.withNews(desk.path() + "/outbox", "The mail that has not left is being sent.");
    }

    @PostMapping("/noted")
    ModelAndView noted(RefereeAccess desk) {
        outbox.takeNote(desk.game());
        return Redirects.withNews(desk.path() + "/outbox", "Noted. The desk will tell you of any more.");
    }

    @GetMapping("/{mail}")
    ModelAndView letter(RefereeAccess desk, @PathVariable UUID mail) {
        Delivery delivery = outbox.deliveries(desk.game()).stream()
                .filter(each -> each.id().equals(mail))
                .findFirst()
                .orElseThrow(Refusal::notFound);
        return frame.page("letter", desk).addObject("delivery", delivery).addObject("letter", kept(desk, mail));
    }

    @GetMapping("/{mail}/html")
    ResponseEntity<String> letterAsHtml(RefereeAccess desk, @PathVariable UUID mail) {
        return LetterPreview.of(kept(desk, mail));
    }

    private Letter kept(RefereeAccess desk, UUID mail) {
        return outbox.kept(desk.game(), mail).orElseThrow(Refusal::notFound);
    }
}
