package fieldpost.server.game.letters;

import static fieldpost.server.PageTexts.say;

import fieldpost.server.Refusal;
import fieldpost.server.web.Redirects;
import fieldpost.server.web.RefusalAdvice;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.web.servlet.ModelAndView;

/** The form of a message as it stands, on a seat's page or the desk's. A link may choose the addressee. */
public record MessageForm(@Nullable String to, @Nullable String text) {

    /** Gives a page what {@code messages/parts} needs. */
    public ModelAndView on(ModelAndView page, List<Message> messages, List<Addressee> addressees) {
        return page.addObject("messages", messages)
                .addObject("addressees", addressees)
                .addObject("writing", this);
    }

    /** Posts it and leads on to a fresh form at that path, or shows the page again with the refusal. */
    public ModelAndView send(BiConsumer<String, String> post, Supplier<ModelAndView> page, String path) {
        try {
            post.accept(Objects.requireNonNullElse(to, ""), Objects.requireNonNullElse(text, ""));
        } catch (Refusal refusal) {
            if (refusal.kind() == Refusal.Kind.NOT_FOUND) {
                throw refusal;
            }
            return RefusalAdvice.shownOn(page.get(), refusal);
        }
        return Redirects.withNews(path, say("messages.sent"));
    }
}
