package fieldpost.server.web.submission;

import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import org.springframework.stereotype.Component;
import org.springframework.web.filter.OncePerRequestFilter;
import org.springframework.web.util.ContentCachingResponseWrapper;

/**
 * Lets each form through once, and gives a repeat the answer to the first, waiting for it if need be. It runs after
 * Spring Security, which turns away any form without a token.
 */
@Component
final class RepeatedFormFilter extends OncePerRequestFilter {
    private static final Duration PAUSE = Duration.ofMillis(100);
    private static final Duration PATIENCE = Duration.ofMinutes(1);

    private final FormSubmissionRepository submissions;

    RepeatedFormFilter(FormSubmissionRepository submissions) {
        this.submissions = submissions;
    }

    /** A page's scripts send each request once, and may mean the same one twice, as with two nudges of a picture. */
    @Override
    protected boolean shouldNotFilter(HttpServletRequest request) {
        return !request.getMethod().equals("POST")
                || request.getRequestURI().startsWith("/api/")
                || request.getHeader("HX-Request") != null
                || request.getHeader("X-XSRF-TOKEN") != null
                || request.getParameter(FormSubmission.TOKEN) == null;
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        var form = FormSubmission.of(request);
        for (long tries = PATIENCE.dividedBy(PAUSE); tries > 0; tries--) {
            if (submissions.claim(form)) {
                letThrough(form, request, response, chain);
                return;
            }
            Optional<FormAnswer> first = submissions.findAnswer(form);
            if (first.isPresent()) {
                first.get().repeat(request, response);
                return;
            }
            LockSupport.parkNanos(PAUSE.toNanos());
        }
        request.setAttribute(
                "problem",
                "This form has been sent already, and its answer has not come. Open its page afresh to see whether it took effect.");
        response.sendError(HttpServletResponse.SC_CONFLICT);
    }

    /** The answer is stored before it is sent, since the browser may have stopped listening. */
    private void letThrough(
            FormSubmission form, HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        var held = new ContentCachingResponseWrapper(response);
        try {
            chain.doFilter(request, held);
        } catch (ServletException | IOException | RuntimeException failure) {
            submissions.release(form);
            throw failure;
        }
        var answer = FormAnswer.of(request, held);
        if (answer.isRefusal()) {
            submissions.release(form);
        } else {
            submissions.save(form, answer);
        }
        held.copyBodyToResponse();
    }
}
