package fieldpost.web.commander;

import fieldpost.fog.Observation;
import fieldpost.fog.OpsheetStatus;
import fieldpost.fog.Preview;
import fieldpost.fog.Report;
import fieldpost.fog.SideView;
import fieldpost.game.Chair;
import fieldpost.game.Phase;
import fieldpost.game.Refusal;
import fieldpost.game.SeatOrders;
import fieldpost.game.command.CommandPost;
import fieldpost.game.command.Receipt;
import fieldpost.game.command.WorkingDraft;
import fieldpost.game.command.WorkingDrafts;
import fieldpost.game.trials.Rehearsals;
import fieldpost.orders.Grammar;
import fieldpost.orders.Vocabulary;
import fieldpost.render.MapSheet;
import fieldpost.simulation.Rehearsal;
import java.util.List;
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
    private final SeatFrame frame;
    private final Agreements agreements;
    private final Rehearsals rehearsals;

    /** The turn and the version of its orders that the writer saw when he opened the page. */
    record Seen(int turn, int version) {
        static Seen of(SeatOrders orders) {
            return new Seen(orders.turn(), orders.version());
        }
    }

    OrdersPage(
            CommandPost commandPost,
            WorkingDrafts drafts,
            SeatFrame frame,
            Agreements agreements,
            Rehearsals rehearsals) {
        this.rehearsals = rehearsals;
        this.agreements = agreements;
        this.drafts = drafts;
        this.commandPost = commandPost;
        this.frame = frame;
    }

    /** A {@code draft} of "refused" or "earlier" opens one that the page would only offer. */
    @GetMapping
    ModelAndView open(Chair chair, @RequestParam(defaultValue = "") String draft) {
        Optional<SideView> view = commandPost.view(chair);
        if (view.isEmpty() || commandPost.progress(chair).phase() == Phase.ENDED) {
            return new ModelAndView("redirect:" + chair.path());
        }
        SeatOrders standing = standing(chair);
        WorkingDraft working = drafts.of(chair);
        Opening opening = Opening.of(standing, working, commandPost.draft(chair), draft);
        return page("orders", chair, view.get(), blank(chair, view.get()).asForm(opening.text()), Seen.of(standing))
                .addObject("opening", opening)
                .addObject("revision", working.revision());
    }

    @PostMapping("/draft")
    @ResponseBody
    WorkingDrafts.Saving save(
            Chair chair, Seen seen, @RequestParam int revision, @RequestParam Map<String, String> fields) {
        String text = blank(chair, view(chair)).posted(fields).text();
        return drafts.save(chair, seen.turn(), seen.version(), text, revision);
    }

    @PostMapping("/draft/discard")
    String discard(Chair chair, @RequestParam int revision) {
        drafts.discard(chair, revision);
        return "redirect:" + chair.path() + "/orders";
    }

    @PostMapping("/edit")
    ModelAndView edit(
            Chair chair,
            Seen seen,
            @RequestParam(defaultValue = "0") int revision,
            @RequestParam Map<String, String> fields) {
        SideView view = view(chair);
        Pad posted = blank(chair, view).posted(fields);
        Pad pad = ownOpsheets(chair, view.situation()).stream()
                .filter(opsheet -> opsheet.name().equals(fields.get("amend")))
                .reduce((earlier, later) -> later)
                .map(opsheet -> posted.plus(opsheet.text()))
                .orElseGet(() -> posted.edited(fields.getOrDefault("edit", "")));
        return page("orders", chair, view, pad, seen).addObject("revision", revision);
    }

    /** Answers with the faults and the map alone, so that typing is not disturbed. */
    @PostMapping("/check")
    ModelAndView check(Chair chair, Seen seen, @RequestParam Map<String, String> fields) {
        return commandPost.atOneSitting(() -> {
            SideView view = view(chair);
            return page("check", chair, view, blank(chair, view).posted(fields), seen);
        });
    }

    @PostMapping
    ModelAndView send(
            Chair chair,
            Seen seen,
            @RequestParam(defaultValue = "0") int revision,
            @RequestParam Map<String, String> fields,
            RedirectAttributes flash) {
        SideView view = view(chair);
        Pad pad = blank(chair, view).posted(fields);
        Receipt receipt = commandPost.submit(chair, seen.turn(), pad.text(), OptionalInt.of(seen.version()));
        if (receipt instanceof Receipt.Refused refused) {
            // He has now been told, so sending again replaces whatever stands.
            ModelAndView again = page("orders", chair, view, pad, Seen.of(standing(chair)));
            again.setStatus(
                    refused.cause() == Receipt.Cause.TOO_LONG ? HttpStatus.CONTENT_TOO_LARGE : HttpStatus.CONFLICT);
            return again.addObject("refused", refused).addObject("revision", revision);
        }
        drafts.discard(chair, revision);
        flash.addFlashAttribute("justSent", true);
        return new ModelAndView("redirect:" + chair.path() + "/orders");
    }

    /** He leaves this page only if what he has written is safe as his draft. */
    @PostMapping("/rehearse")
    ModelAndView rehearse(
            Chair chair,
            Seen seen,
            @RequestParam(defaultValue = "0") int revision,
            @RequestParam Map<String, String> fields,
            RedirectAttributes flash) {
        SideView view = view(chair);
        Pad pad = blank(chair, view).posted(fields);
        SeatOrders standing = standing(chair);
        String kept =
                Opening.of(standing, drafts.of(chair), Optional.empty(), "").text();
        boolean isSafe = pad.text().equals(pad.asForm(kept).text())
                || (seen.equals(Seen.of(standing))
                        && drafts.save(chair, seen.turn(), seen.version(), pad.text(), revision)
                                        .outcome()
                                == WorkingDrafts.Outcome.SAVED);
        if (!isSafe) {
            ModelAndView again = page("orders", chair, view, pad, Seen.of(standing));
            again.setStatus(HttpStatus.CONFLICT);
            return again.addObject("revision", drafts.of(chair).revision()).addObject("unrehearsed", true);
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
    ModelAndView agree(
            Chair chair,
            Seen seen,
            @RequestParam(defaultValue = "0") int revision,
            @RequestParam(defaultValue = "") String petition,
            @RequestParam Map<String, String> fields,
            RedirectAttributes flash) {
        SideView view = view(chair);
        Pad posted = blank(chair, view).posted(fields);
        SeatOrders standing = standing(chair);
        Optional<String> agreed = agreements.writtenInto(posted.text(), chair, petition);
        if (agreed.isEmpty() || !seen.equals(Seen.of(standing))) {
            return page("orders", chair, view, posted, seen)
                    .addObject("revision", revision)
                    .addObject("agreement", "overtaken");
        }
        boolean sent = agreements.send(chair, standing, petition);
        Seen now = new Seen(seen.turn(), seen.version() + (sent ? 1 : 0));
        String outcome = sent ? "sent" : "drafted";
        if (sent && posted.text().equals(posted.asForm(standing.text()).text())) {
            drafts.discard(chair, revision);
        } else if (drafts.save(chair, now.turn(), now.version(), agreed.get(), revision)
                        .outcome()
                != WorkingDrafts.Outcome.SAVED) {
            return page("orders", chair, view, posted.asForm(agreed.get()), now)
                    .addObject("revision", revision)
                    .addObject("agreement", outcome);
        }
        flash.addFlashAttribute("agreement", outcome);
        return new ModelAndView("redirect:" + chair.path() + "/orders");
    }

    private ModelAndView page(String template, Chair chair, SideView view, Pad pad, Seen seen) {
        Report situation = view.situation();
        Preview preview = commandPost.check(chair, pad.text());
        SeatOrders standing = standing(chair);
        List<OpsheetStatus> opsheets = ownOpsheets(chair, situation);
        List<String> names = opsheets.stream().map(OpsheetStatus::name).toList();
        return frame.page(template, chair)
                .addObject("pad", pad)
                .addObject("deploying", situation.writerAt(chair.seat().id()) == Grammar.Writer.DEPLOYING)
                .addObject("seen", seen)
                .addObject("stale", !seen.equals(Seen.of(standing)))
                .addObject("orders", standing)
                .addObject("opsheets", opsheets)
                .addObject("reminders", reminders(chair, situation))
                .addObject("petitions", preview.petitions())
                .addObject("forecast", preview.forecast())
                .addObject(
                        "verdict",
                        new Verdict(preview.findings(), pad.text().lines().toList()))
                .addObject(
                        "layout",
                        pad.form()
                                .layout(
                                        preview.findings(),
                                        names,
                                        all -> all.inTurn(
                                                pad.turn(),
                                                statement -> view.hasUseFor(
                                                        chair.seat().id(), statement))))
                .addObject(
                        "neighbours",
                        Neighbour.all(chair.seat(), commandPost.sideOrders(chair, standing.turn()), situation))
                .addObject(
                        "picture",
                        MapSheet.of(commandPost.map(chair))
                                .showing(situation, preview, chair.seat().id()));
    }

    /** What the rule system wants a commander to have before him as he writes. */
    private static List<String> reminders(Chair chair, Report situation) {
        String own = chair.seat().isOverall() ? "" : chair.seat().id();
        return situation.events().stream()
                .filter(news -> news.topic() == Observation.Topic.PLANS
                        && news.formation().equals(own))
                .map(Observation::text)
                .toList();
    }

    private static List<OpsheetStatus> ownOpsheets(Chair chair, Report situation) {
        return situation.opsheets().stream()
                .filter(opsheet -> opsheet.formation().equals(chair.seat().id()))
                .toList();
    }

    private SideView view(Chair chair) {
        return commandPost.view(chair).orElseThrow(Refusal::notFound);
    }

    private SeatOrders standing(Chair chair) {
        return commandPost.orders(chair, commandPost.progress(chair).turn());
    }

    private Pad blank(Chair chair, SideView view) {
        Grammar grammar = commandPost.grammar(chair);
        int turn = commandPost.progress(chair).turn();
        Vocabulary offered = new Picks(grammar, view, commandPost.sideOrders(chair, turn)).offeredTo(chair.seat());
        return Pad.blank(grammar, view.situation().writerAt(chair.seat().id()), offered, chair.seat(), turn);
    }
}
