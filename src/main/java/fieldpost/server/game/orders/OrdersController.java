package fieldpost.server.game.orders;

import fieldpost.server.Refusal;
import fieldpost.server.game.GamePhase;
import fieldpost.server.game.SeatAccess;
import fieldpost.server.game.SeatOrders;
import fieldpost.server.game.WorkingDraft;
import fieldpost.server.game.command.CommanderService;
import fieldpost.server.game.command.OrdersInProgress;
import fieldpost.server.game.command.OrdersReceipt;
import fieldpost.server.game.command.WorkingDraftService;
import fieldpost.server.game.rehearsal.RehearsalService;
import fieldpost.server.web.Redirects;
import fieldpost.simulation.rehearsal.Rehearsal;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseBody;
import org.springframework.web.servlet.ModelAndView;

/** Where a commander writes, checks and sends his orders. Every button works without scripts too. */
@Controller
@RequestMapping("/games/{id}/seats/{seat}/orders")
record OrdersController(
        CommanderService commands,
        WorkingDraftService drafts,
        OrdersView frame,
        AgreementWriter agreements,
        RehearsalService rehearsals) {

    @GetMapping
    ModelAndView open(SeatAccess access, @RequestParam(defaultValue = "") String draft) {
        if (commands.view(access).isEmpty() || commands.progress(access).phase() == GamePhase.ENDED) {
            return new ModelAndView("redirect:" + access.path());
        }
        SeatOrders standing = commands.orders(access);
        WorkingDraft working = drafts.of(access);
        OrderFormStart opening = OrderFormStart.of(standing, working, commands.draft(access), draft);
        return frame.page(
                        access,
                        frame.blank(access).asForm(opening.text()),
                        SeenVersions.of(standing, working.revision()))
                .addObject("opening", opening);
    }

    @PostMapping("/draft")
    @ResponseBody
    WorkingDraftService.Saving save(SeatAccess access, SeenVersions seen, @RequestParam Map<String, String> fields) {
        return drafts.save(
                access, seen.turn(), seen.version(), posted(access, fields).text(), seen.draft());
    }

    @PostMapping("/draft/discard")
    String discard(SeatAccess access, @RequestParam int revision) {
        drafts.discard(access, revision);
        return "redirect:" + access.path() + "/orders";
    }

    @PostMapping("/edit")
    ModelAndView edit(SeatAccess access, SeenVersions seen, @RequestParam Map<String, String> fields) {
        OrdersInProgress posted = posted(access, fields);
        OrdersInProgress pad = Optional.ofNullable(fields.get("amend"))
                .flatMap(name -> frame.opsheet(access, name))
                .map(posted::plus)
                .orElseGet(() -> posted.edited(
                        fields.getOrDefault("edit", ""), frame.known(access).view()::ranking));
        // The answer takes the place of his form, so it must hold one even if the turn has closed meanwhile.
        return frame.page(access, pad, seen).addObject("editing", true);
    }

    /** Answers with the faults and the map's changed layers alone, so that typing is not disturbed. */
    @PostMapping("/check")
    ModelAndView check(SeatAccess access, SeenVersions seen, @RequestParam Map<String, String> fields) {
        return frame.check(access, fields, seen);
    }

    @PostMapping
    ModelAndView send(SeatAccess access, SeenVersions seen, @RequestParam Map<String, String> fields) {
        OrdersInProgress pad = posted(access, fields);
        OrdersReceipt receipt = commands.submit(access, seen.turn(), pad.text(), OptionalInt.of(seen.version()));
        if (receipt instanceof OrdersReceipt.Refused refused) {
            // He has now been told, so sending again replaces whatever stands.
            ModelAndView again = frame.page(access, pad, SeenVersions.of(commands.orders(access), seen.draft()));
            again.setStatus(
                    refused.cause() == Refusal.Kind.TOO_LONG ? HttpStatus.CONTENT_TOO_LARGE : HttpStatus.CONFLICT);
            return again.addObject("refused", refused);
        }
        drafts.discard(access, seen.draft());
        return commands.progress(access).solo()
                ? new ModelAndView("redirect:" + access.path() + "/solo/turns/" + seen.turn())
                : Redirects.with(access.path() + "/orders", "justSent", true);
    }

    /** He leaves this page only if what he has written is safe as his draft. */
    @PostMapping("/rehearse")
    ModelAndView rehearse(SeatAccess access, SeenVersions seen, @RequestParam Map<String, String> fields) {
        OrdersInProgress pad = posted(access, fields);
        SeatOrders standing = commands.orders(access);
        String kept = drafts.of(access).over(standing);
        if (!pad.holds(kept) && !(seen.isOf(standing) && saved(access, seen, pad.text()))) {
            ModelAndView again = frame.page(
                    access, pad, SeenVersions.of(standing, drafts.of(access).revision()));
            again.setStatus(HttpStatus.CONFLICT);
            return again.addObject("unrehearsed", true);
        }
        var supposed = rehearsals
                .latest(access)
                .map(last -> last.rehearsal().suppositions())
                .orElse(Rehearsal.Suppositions.NONE);
        String page = access.path() + "/rehearsal";
        return rehearsals.start(access, pad.text(), supposed)
                ? new ModelAndView("redirect:" + page)
                : Redirects.with(page, "unstarted", "busy");
    }

    /** What he is writing gets the agreement too, and stays a draft. */
    @PostMapping("/agree")
    ModelAndView agree(SeatAccess access, SeenVersions seen, @RequestParam Map<String, String> fields) {
        String petition = fields.getOrDefault("petition", "");
        OrdersInProgress pad = posted(access, fields);
        SeatOrders standing = commands.orders(access);
        Optional<String> agreed = agreements.writtenInto(pad.text(), access, petition);
        if (agreed.isEmpty() || !seen.isOf(standing)) {
            return frame.page(access, pad, seen).addObject("agreement", "overtaken");
        }
        boolean sent = agreements.send(access, standing, petition);
        SeenVersions now = new SeenVersions(seen.turn(), seen.version() + (sent ? 1 : 0), seen.draft());
        String outcome = sent ? "sent" : "drafted";
        if (sent && pad.holds(standing.text())) {
            drafts.discard(access, seen.draft());
        } else if (!saved(access, now, agreed.get())) {
            return frame.page(access, pad.asForm(agreed.get()), now).addObject("agreement", outcome);
        }
        return Redirects.with(access.path() + "/orders", "agreement", outcome);
    }

    private boolean saved(SeatAccess access, SeenVersions seen, String text) {
        return drafts.save(access, seen.turn(), seen.version(), text, seen.draft())
                        .outcome()
                == WorkingDraftService.Outcome.SAVED;
    }

    private OrdersInProgress posted(SeatAccess access, Map<String, String> fields) {
        return frame.blank(access).posted(fields);
    }
}
