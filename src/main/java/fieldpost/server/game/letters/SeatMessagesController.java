package fieldpost.server.game.letters;

import fieldpost.server.Refusal;
import fieldpost.server.game.SeatAccess;
import fieldpost.server.game.SeatFrame;
import fieldpost.server.web.RefusalAdvice;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.Map;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.servlet.ModelAndView;

@Controller
@RequestMapping("/games/{id}/seats/{seat}/messages")
record SeatMessagesController(SeatFrame frame, MessageService messages) {

    @GetMapping
    ModelAndView open(SeatAccess access, MessageForm form) {
        return form.on(frame.page("messages", access), messages.of(access), messages.addressees(access));
    }

    @PostMapping
    ModelAndView send(SeatAccess access, MessageForm form) {
        return form.send(
                (to, text) -> messages.send(access, to, text), () -> open(access, form), access.path() + "/messages");
    }

    /** The seat may have been taken from him while he wrote. He gets his words back, and nothing of the game. */
    @ExceptionHandler
    ModelAndView shutOut(Refusal refusal, HttpServletRequest request, HttpServletResponse response) throws IOException {
        String text = request.getParameter("text");
        if (text == null || !request.getMethod().equals("POST")) {
            response.sendError(RefusalAdvice.statusOf(refusal).value());
            return new ModelAndView();
        }
        return new ModelAndView("commander/undelivered", Map.of("text", text), RefusalAdvice.statusOf(refusal));
    }
}
