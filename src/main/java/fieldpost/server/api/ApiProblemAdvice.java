package fieldpost.server.api;

import fieldpost.server.Refusal;
import fieldpost.server.web.RefusalAdvice;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.TypeMismatchException;
import org.springframework.core.Ordered;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.ProblemDetail;
import org.springframework.http.converter.HttpMessageNotReadableException;
import org.springframework.stereotype.Component;
import org.springframework.web.ErrorResponse;
import org.springframework.web.HttpMediaTypeNotSupportedException;
import org.springframework.web.servlet.HandlerExceptionResolver;
import org.springframework.web.servlet.ModelAndView;
import org.springframework.web.servlet.resource.NoResourceFoundException;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.databind.exc.MismatchedInputException;
import tools.jackson.databind.exc.UnrecognizedPropertyException;
import tools.jackson.databind.json.JsonMapper;

/**
 * Answers every failure under {@code /api} with problem details. It goes by the path, since a controller's advice
 * would miss an unknown route, method or media type.
 */
@Component
record ApiProblemAdvice(JsonMapper json) implements HandlerExceptionResolver, Ordered {
    private static final Logger LOG = LoggerFactory.getLogger(ApiProblemAdvice.class);

    @Override
    public int getOrder() {
        return HIGHEST_PRECEDENCE;
    }

    @Override
    public @Nullable ModelAndView resolveException(
            HttpServletRequest request, HttpServletResponse response, @Nullable Object handler, Exception failure) {
        if (!request.getRequestURI().startsWith("/api/")) {
            return null;
        }
        ProblemDetail problem = problemOf(failure);
        if (failure instanceof ErrorResponse known) {
            known.getHeaders().forEach((name, values) -> values.forEach(value -> response.addHeader(name, value)));
        }
        response.setStatus(problem.getStatus());
        response.setContentType(MediaType.APPLICATION_PROBLEM_JSON_VALUE);
        try {
            json.writeValue(response.getOutputStream(), problem);
        } catch (IOException gone) {
            LOG.debug("The caller did not wait for the answer", gone);
        }
        return new ModelAndView();
    }

    private static ProblemDetail problemOf(Exception failure) {
        if (failure instanceof Refusal refusal) {
            return ProblemDetail.forStatusAndDetail(RefusalAdvice.statusOf(refusal), refusal.reason());
        }
        if (failure instanceof NoResourceFoundException) {
            return ProblemDetail.forStatusAndDetail(
                    HttpStatus.NOT_FOUND, "There is no such route. /api/openapi.json lists them.");
        }
        if (failure instanceof HttpMediaTypeNotSupportedException wrong
                && !wrong.getSupportedMediaTypes().isEmpty()) {
            return ProblemDetail.forStatusAndDetail(
                    HttpStatus.UNSUPPORTED_MEDIA_TYPE,
                    "Send the body with Content-Type: "
                            + wrong.getSupportedMediaTypes().get(0) + ".");
        }
        if (failure instanceof ErrorResponse known) {
            return known.getBody();
        }
        if (failure instanceof TypeMismatchException wrong) {
            return ProblemDetail.forStatusAndDetail(
                    HttpStatus.BAD_REQUEST, "“" + wrong.getValue() + "” is not a turn's number.");
        }
        if (failure.getCause() instanceof StreamConstraintsException limit
                && limit.getOriginalMessage().startsWith("Document length")) {
            return ProblemDetail.forStatusAndDetail(HttpStatus.CONTENT_TOO_LARGE, "A JSON body may be 64 KB long.");
        }
        if (failure instanceof HttpMessageNotReadableException) {
            return ProblemDetail.forStatusAndDetail(HttpStatus.BAD_REQUEST, faultOfBody(failure));
        }
        LOG.error("An API request failed", failure);
        return ProblemDetail.forStatusAndDetail(HttpStatus.INTERNAL_SERVER_ERROR, "The server's log has the cause.");
    }

    private static String faultOfBody(Exception failure) {
        if (failure.getCause() instanceof UnrecognizedPropertyException unknown) {
            return "The body has a field “%.60s”, which this route does not take. /api/openapi.json lists its fields."
                    .formatted(unknown.getPropertyName());
        }
        if (failure.getCause() instanceof MismatchedInputException wrong
                && !wrong.getPath().isEmpty()) {
            return "The body's “%s” has the wrong type. /api/openapi.json gives the right one."
                    .formatted(wrong.getPath().get(0).getPropertyName());
        }
        return "The body is not the JSON object that this route takes.";
    }
}
