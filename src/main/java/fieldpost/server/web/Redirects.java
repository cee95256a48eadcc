package fieldpost.server.web;

import org.springframework.web.context.request.RequestContextHolder;
import org.springframework.web.context.request.ServletRequestAttributes;
import org.springframework.web.servlet.ModelAndView;
import org.springframework.web.servlet.support.RequestContextUtils;

/** Answers a form by sending the browser on to a page, which is told how it went. */
public final class Redirects {
    private Redirects() {}

    public static ModelAndView withNews(String path, String news) {
        return with(path, "news", news);
    }

    /** The page's model has the value once, and not when it is loaded again. */
    public static ModelAndView with(String path, String name, Object value) {
        var current = (ServletRequestAttributes) RequestContextHolder.currentRequestAttributes();
        RequestContextUtils.getOutputFlashMap(current.getRequest()).put(name, value);
        return new ModelAndView("redirect:" + path);
    }
}
