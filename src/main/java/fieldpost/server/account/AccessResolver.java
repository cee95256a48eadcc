package fieldpost.server.account;

import fieldpost.server.Refusal;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.core.MethodParameter;
import org.springframework.security.core.Authentication;
import org.springframework.web.bind.support.WebDataBinderFactory;
import org.springframework.web.context.request.NativeWebRequest;
import org.springframework.web.context.request.RequestAttributes;
import org.springframework.web.method.support.HandlerMethodArgumentResolver;
import org.springframework.web.method.support.ModelAndViewContainer;
import org.springframework.web.servlet.HandlerMapping;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

/** Lets a route demand a right by taking its proof as a parameter. Anyone without the right gets 404. */
public abstract class AccessResolver implements HandlerMethodArgumentResolver, WebMvcConfigurer {
    private final Set<Class<?>> proofs;

    protected AccessResolver(Set<Class<?>> proofs) {
        this.proofs = proofs;
    }

    /** The proof for this visitor, given the route's variables. */
    protected abstract Object admit(Class<?> proof, Visitor visitor, Map<?, ?> path);

    @Override
    public void addArgumentResolvers(List<HandlerMethodArgumentResolver> resolvers) {
        resolvers.add(this);
    }

    @Override
    public boolean supportsParameter(MethodParameter parameter) {
        return proofs.contains(parameter.getParameterType());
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
        return admit(parameter.getParameterType(), visitor, path);
    }

    protected static UUID idOf(@Nullable Object variable) {
        try {
            return UUID.fromString(String.valueOf(variable));
        } catch (IllegalArgumentException malformed) {
            throw Refusal.notFound();
        }
    }
}
