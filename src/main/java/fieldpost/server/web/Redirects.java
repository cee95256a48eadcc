package fieldpost.server.web;

import fieldpost.engine.wording.Language;
import fieldpost.engine.wording.Words;
import org.springframework.context.i18n.LocaleContextHolder;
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

    /** Worded at once, since it waits in the session. */
    public static ModelAndView withNews(String path, Words news) {
        return withNews(path, news.in(Language.of(LocaleContextHolder.getLocale())));
    }

    /** The page's model has the value once, and not when it is loaded again. */
    public static ModelAndView with(String path, String name, Object value) {
        var current = (ServletRequestAttributes) RequestContextHolder.currentRequestAttributes();
        RequestContextUtils.getOutputFlashMap(current.getRequest()).put(name, value);
        return new ModelAndView("redirect:" + path);
    }
}
