package fieldpost.server.game.orders;

import fieldpost.server.game.SeatAccess;
import fieldpost.server.game.command.CommanderService;
import fieldpost.server.game.command.OrdersInProgress;
import fieldpost.server.game.computer.Suggestion;
import fieldpost.server.game.computer.SuggestionService;
import java.util.Map;
import java.util.stream.Stream;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseBody;
import org.springframework.web.servlet.ModelAndView;

/** Suggest a plan. Each answer is his order form again, so nothing is sent, and all works without scripts too. */
@Controller
@RequestMapping("/games/{id}/seats/{seat}/orders/suggestion")
record SuggestionController(CommanderService commands, SuggestionService suggestions, OrdersView frame) {

    record Progress(boolean unfinished) {}

    @PostMapping
    ModelAndView ask(SeatAccess access, SeenVersions seen, @RequestParam Map<String, String> fields) {
        return page(access, frame.blank(access).posted(fields), seen, suggestions.ask(access));
    }

    @GetMapping("/progress")
    @ResponseBody
    Progress progress(SeatAccess access) {
        return new Progress(suggestions.latest(access).state() == Suggestion.State.THINKING);
    }

    /** Where he has unsent work of his own, the plan is only shown, until he says that it may take its place. */
    @PostMapping("/take")
    ModelAndView take(SeatAccess access, SeenVersions seen, @RequestParam Map<String, String> fields) {
        OrdersInProgress pad = frame.blank(access).posted(fields);
        Suggestion suggestion = suggestions.latest(access);
        boolean fills = suggestion.state() == Suggestion.State.READY
                && ("replace".equals(fields.get("take"))
                        || Stream.of(
                                        "",
                                        commands.orders(access).text(),
                                        suggestions.stockPlan(access),
                                        suggestion.text())
                                .anyMatch(pad::holds));
        return page(access, fills ? pad.replacedBy(suggestion.text()) : pad, seen, suggestion)
                .addObject("filled", fills);
    }

    private ModelAndView page(SeatAccess access, OrdersInProgress pad, SeenVersions seen, Suggestion suggestion) {
        return frame.page(access, pad, seen).addObject("editing", true).addObject("suggestion", suggestion);
    }
}
