package fieldpost.web;

import fieldpost.account.Visitor;
import fieldpost.game.Admission;
import fieldpost.game.Chair;
import fieldpost.game.Desk;
import fieldpost.game.Hindsight;
import fieldpost.game.Refusal;
import fieldpost.game.RulesInForce;
import fieldpost.library.Authorship;
import fieldpost.library.Library;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.core.MethodParameter;
import org.springframework.security.core.Authentication;
import org.springframework.stereotype.Component;
import org.springframework.web.bind.support.WebDataBinderFactory;
import org.springframework.web.context.request.NativeWebRequest;
import org.springframework.web.context.request.RequestAttributes;
import org.springframework.web.method.support.HandlerMethodArgumentResolver;
import org.springframework.web.method.support.ModelAndViewContainer;
import org.springframework.web.servlet.HandlerMapping;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

/**
 * Lets a route demand a right by taking its proof as a parameter. Anyone without the right gets 404.
 *
 * <ul>
 *   <li>{@link Chair}, under {@code {id}} and {@code {seat}} or {@code {side}}: its player, or the referee.
 *   <li>{@link Desk}, under {@code {id}}: the referee.
 *   <li>{@link RulesInForce}, under {@code {id}}: anyone in the game.
 *   <li>{@link Hindsight}, under {@code {id}}: anyone in the game, who before its end gets 409.
 *   <li>{@link Authorship}, under {@code {scenario}}: the referee who wrote it.
 * </ul>
 */
@Component
final class Rights implements HandlerMethodArgumentResolver, WebMvcConfigurer {
    private static final Set<Class<?>> PROOFS =
            Set.of(Chair.class, Desk.class, RulesInForce.class, Hindsight.class, Authorship.class);

    private final Admission admission;
    private final Library library;

    Rights(Admission admission, Library library) {
        this.library = library;
        this.admission = admission;
    }

    @Override
    public void addArgumentResolvers(List<HandlerMethodArgumentResolver> resolvers) {
        resolvers.add(this);
    }

    @Override
    public boolean supportsParameter(MethodParameter parameter) {
        return PROOFS.contains(parameter.getParameterType());
    }

    @Override
    public Object resolveArgument(
            MethodParameter parameter,
            @Nullable ModelAndViewContainer container,
            NativeWebRequest request,
            @Nullable WebDataBinderFactory binders) {
        if (!(request.getUserPrincipal() instanceof Authentication user
                && user.getPrincipal() instanceof Visitor visitor
                && request.getAttribute(
                                HandlerMapping.URI_TEMPLATE_VARIABLES_ATTRIBUTE, RequestAttributes.SCOPE_REQUEST)
                        instanceof Map<?, ?> path)) {
            throw Refusal.notFound();
        }
        if (parameter.getParameterType() == Authorship.class) {
            return library.admit(visitor, idOf(String.valueOf(path.get("scenario"))));
        }
        UUID game = idOf(String.valueOf(path.get("id")));
        if (parameter.getParameterType() == Desk.class) {
            return admission.desk(visitor, game);
        }
        if (parameter.getParameterType() == RulesInForce.class) {
            return admission.rules(visitor, game);
        }
        if (parameter.getParameterType() == Hindsight.class) {
            return admission.hindsight(visitor, game);
        }
        return path.get("seat") instanceof String seat
                ? admission.chair(visitor, game, seat)
                : admission.chairOnSide(visitor, game, String.valueOf(path.get("side")));
    }

    private static UUID idOf(String text) {
        try {
            return UUID.fromString(text);
        } catch (IllegalArgumentException malformed) {
            throw Refusal.notFound();
        }
    }
}
