package fieldpost.server.game;

import java.util.List;
import org.springframework.stereotype.Component;
import org.springframework.web.servlet.ModelAndView;

/** What every page of a seat has around it. */
@Component
public record SeatFrame(List<Part> parts) {

    /** What a feature shows on every such page. */
    public interface Part {
        void addTo(ModelAndView page, SeatAccess access);
    }

    public ModelAndView page(String template, SeatAccess access) {
        ModelAndView page = fragment(template, access);
        parts.forEach(part -> part.addTo(page, access));
        return page;
    }

    /** Without the parts, which cost several queries. */
    public ModelAndView fragment(String template, SeatAccess access) {
        String game = "/games/" + access.game();
        return new ModelAndView("commander/" + template)
                .addObject("access", access)
                .addObject("game", game)
                .addObject("rules", game + "/rules")
                .addObject("ground", game + "/ground.svg");
    }
}
