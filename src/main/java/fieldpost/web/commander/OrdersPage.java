package fieldpost.web.commander;

import fieldpost.game.Chair;
import fieldpost.game.Phase;
import fieldpost.game.SeatOrders;
import fieldpost.game.WorkingDraft;
import fieldpost.game.command.CommandPost;
import fieldpost.game.command.Receipt;
import fieldpost.game.command.WorkingDrafts;
import fieldpost.game.trials.Rehearsals;
import fieldpost.simulation.Rehearsal;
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
import org.springframework.web.servlet.mvc.support.RedirectAttributes;

/** Where a commander writes, checks and sends his orders. Every button works without scripts too. */
@Controller
@RequestMapping("/games/{id}/seats/{seat}/orders")
final class OrdersPage {
    private final CommandPost commandPost;
    private final WorkingDrafts drafts;
    private final OrdersFrame frame;
    private final Agreements agreements;
    private final Rehearsals rehearsals;

    OrdersPage(
            CommandPost commandPost,
            WorkingDrafts drafts,
            OrdersFrame frame,
            Agreements agreements,
            Rehearsals rehearsals) {
        this.commandPost = commandPost;
        this.drafts = drafts;
        this.frame = frame;
        this.agreements = agreements;
        this.rehearsals = rehearsals;
    }

    @GetMapping
    ModelAndView open(Chair chair, @RequestParam(defaultValue = "") String draft) {
        if (commandPost.view(chair).isEmpty() || commandPost.progress(chair).phase() == Phase.ENDED) {
            return new ModelAndView("redirect:" + chair.path());
        }
        SeatOrders standing = commandPost.orders(chair);
        WorkingDraft working = drafts.of(chair);
        Opening opening = Opening.of(standing, working, commandPost.draft(chair), draft);
        return frame.page(chair, frame.blank(chair).asForm(opening.text()), Seen.of(standing, working.revision()))
                .addObject("opening", opening);
    }

    @PostMapping("/draft")
    @ResponseBody
    WorkingDrafts.Saving save(Chair chair, Seen seen, @RequestParam Map<String, String> fields) {
        return drafts.save(
                chair, seen.turn(), seen.version(), posted(chair, fields).text(), seen.draft());
    }

    @PostMapping("/draft/discard")
    String discard(Chair chair, @RequestParam int revision) {
        drafts.discard(chair, revision);
        return "redirect:" + chair.path() + "/orders";
    }

    @PostMapping("/edit")
    ModelAndView edit(Chair chair, Seen seen, @RequestParam Map<String, String> fields) {
        Pad posted = posted(chair, fields);
        Pad pad = Optional.ofNullable(fields.get("amend"))
                .flatMap(name -> frame.opsheet(chair, name))
                .map(posted::plus)
                .orElseGet(() -> posted.edited(fields.getOrDefault("edit", "")));
        // The answer takes the place of his form, so it must hold one even if the turn has closed meanwhile.
        return frame.page(chair, pad, seen).addObject("editing", true);
    }

    /** Answers with the faults and the map alone, so that typing is not disturbed. */
    @PostMapping("/check")
    ModelAndView check(Chair chair, Seen seen, @RequestParam Map<String, String> fields) {
        return commandPost.atOneSitting(() -> frame.check(chair, posted(chair, fields), seen));
    }

    @PostMapping
    ModelAndView send(Chair chair, Seen seen, @RequestParam Map<String, String> fields, RedirectAttributes flash) {
        Pad pad = posted(chair, fields);
        Receipt receipt = commandPost.submit(chair, seen.turn(), pad.text(), OptionalInt.of(seen.version()));
        if (receipt instanceof Receipt.Refused refused) {
            // He has now been told, so sending again replaces whatever stands.
            ModelAndView again = frame.page(chair, pad, Seen.of(commandPost.orders(chair), seen.draft()));
            again.setStatus(
                    refused.cause() == Receipt.Cause.TOO_LONG ? HttpStatus.CONTENT_TOO_LARGE : HttpStatus.CONFLICT);
            return again.addObject("refused", refused);
        }
        drafts.discard(chair, seen.draft());
        flash.addFlashAttribute("justSent", true);
        return new ModelAndView("redirect:" + chair.path() + "/orders");
    }

    /** He leaves this page only if what he has written is safe as his draft. */
    @PostMapping("/rehearse")
    ModelAndView rehearse(Chair chair, Seen seen, @RequestParam Map<String, String> fields, RedirectAttributes flash) {
        Pad pad = posted(chair, fields);
        SeatOrders standing = commandPost.orders(chair);
        String kept = drafts.of(chair).over(standing);
        if (!pad.holds(kept) && !(seen.isOf(standing) && saved(chair, seen, pad.text()))) {
            ModelAndView again =
                    frame.page(chair, pad, Seen.of(standing, drafts.of(chair).revision()));
            again.setStatus(HttpStatus.CONFLICT);
            return again.addObject("unrehearsed", true);
        }
        var supposed = rehearsals
                .latest(chair)
                .map(last -> last.rehearsal().suppositions())
                .orElse(Rehearsal.Suppositions.NONE);
        if (!rehearsals.start(chair, pad.text(), supposed)) {
            flash.addFlashAttribute("unstarted", "busy");
        }
        return new ModelAndView("redirect:" + chair.path() + "/rehearsal");
    }

    /** What he is writing gets the agreement too, and stays a draft. */
    @PostMapping("/agree")
    ModelAndView agree(Chair chair, Seen seen, @RequestParam Map<String, String> fields, RedirectAttributes flash) {
        String petition = fields.getOrDefault("petition", "");
        Pad pad = posted(chair, fields);
        SeatOrders standing = commandPost.orders(chair);
        Optional<String> agreed = agreements.writtenInto(pad.text(), chair, petition);
        if (agreed.isEmpty() || !seen.isOf(standing)) {
            return frame.page(chair, pad, seen).addObject("agreement", "overtaken");
        }
        boolean sent = agreements.send(chair, standing, petition);
        Seen now = new Seen(seen.turn(), seen.version() + (sent ? 1 : 0), seen.draft());
        String outcome = sent ? "sent" : "drafted";
        if (sent && pad.holds(standing.text())) {
            drafts.discard(chair, seen.draft());
        } else if (!saved(chair, now, agreed.get())) {
            return frame.page(chair, pad.asForm(agreed.get()), now).addObject("agreement", outcome);
        }
        flash.addFlashAttribute("agreement", outcome);
        return new ModelAndView("redirect:" + chair.path() + "/orders");
    }

    private boolean saved(Chair chair, Seen seen, String text) {
        return drafts.save(chair, seen.turn(), seen.version(), text, seen.draft())
                        .outcome()
                == WorkingDrafts.Outcome.SAVED;
    }

    private Pad posted(Chair chair, Map<String, String> fields) {
        return frame.blank(chair).posted(fields);
    }
}
