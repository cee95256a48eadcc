package fieldpost.web.messages;

import fieldpost.game.Chair;
import fieldpost.game.Headquarters;
import fieldpost.game.Messages;
import fieldpost.game.Refusal;
import fieldpost.web.Refusals;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.servlet.ModelAndView;
import org.springframework.web.servlet.mvc.support.RedirectAttributes;

@Controller
@RequestMapping("/games/{id}/seats/{seat}/messages")
final class SeatMessagesPage {
    private final Headquarters headquarters;
    private final Messages messages;

    SeatMessagesPage(Headquarters headquarters, Messages messages) {
        this.headquarters = headquarters;
        this.messages = messages;
    }

    @GetMapping
    ModelAndView open(Chair chair) {
        return page(chair, "", "");
    }

    @PostMapping
    ModelAndView send(
            Chair chair,
            @RequestParam(defaultValue = "") String to,
            @RequestParam(defaultValue = "") String text,
            RedirectAttributes next) {
        try {
            messages.send(chair, to, text);
        } catch (Refusal refusal) {
            ModelAndView page = page(chair, to, text).addObject("problem", refusal.reason());
            page.setStatus(Refusals.statusOf(refusal));
            return page;
        }
        next.addFlashAttribute("news", "Your message is sent.");
        return new ModelAndView("redirect:" + chair.path() + "/messages");
    }

    private ModelAndView page(Chair chair, String to, String text) {
        String game = "/games/" + chair.game();
        return new ModelAndView("messages/seat")
                .addObject("chair", chair)
                .addObject("progress", headquarters.progress(chair))
                .addObject("game", game)
                .addObject("rules", game + "/rules")
                .addObject("messages", messages.of(chair))
                .addObject("addressees", messages.addressees(chair))
                .addObject("to", to)
                .addObject("text", text);
    }
}
