package fieldpost.server.game;

import java.util.List;
import org.springframework.stereotype.Component;
import org.springframework.web.servlet.ModelAndView;

/** What every page of the referee's desk has around it. */
@Component
public record DeskFrame(List<Part> parts) {

    /** What a feature shows on every such page. */
    public interface Part {
        void addTo(ModelAndView page, RefereeAccess desk);
    }

    public ModelAndView page(String template, RefereeAccess desk) {
        ModelAndView page = new ModelAndView("referee/" + template).addObject("desk", desk.path());
        parts.forEach(part -> part.addTo(page, desk));
        return page;
    }
}
