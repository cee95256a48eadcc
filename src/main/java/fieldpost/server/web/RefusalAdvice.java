package fieldpost.server.web;

import fieldpost.server.Refusal;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.ControllerAdvice;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.servlet.ModelAndView;

/** Shows a refusal beside its form, or else on the error page. */
@ControllerAdvice
public final class RefusalAdvice {

    public static HttpStatus statusOf(Refusal refusal) {
        return switch (refusal.kind()) {
            case NOT_FOUND -> HttpStatus.NOT_FOUND;
            case NOT_A_REFEREE, NOT_SIGNED_IN -> HttpStatus.FORBIDDEN;
            case FAULTY -> HttpStatus.BAD_REQUEST;
            case TOO_LONG -> HttpStatus.CONTENT_TOO_LARGE;
            case OUT_OF_TURN -> HttpStatus.CONFLICT;
            case REVISED -> HttpStatus.PRECONDITION_FAILED;
        };
    }

    /** The page that a form came from, saying why it was refused. */
    public static ModelAndView shownOn(ModelAndView page, Refusal refusal) {
        page.setStatus(statusOf(refusal));
        return page.addObject("problem", refusal.words());
    }

    @ExceptionHandler
    void show(Refusal refusal, HttpServletRequest request, HttpServletResponse response) throws IOException {
        request.setAttribute("problem", refusal.words());
        response.sendError(statusOf(refusal).value());
    }
}
