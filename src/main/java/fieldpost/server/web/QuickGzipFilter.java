package fieldpost.server.web;

import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Component;
import org.springframework.web.filter.OncePerRequestFilter;
import org.springframework.web.util.ContentCachingResponseWrapper;

/**
 * Packs the seats' pages with a {@link PagePacker}. Tomcat's gzip has only the usual setting, which takes longer than making
 * such a page. It stands outside the filter that stores a form's answer, so that one is stored unpacked.
 */
@Component
@Order(Ordered.LOWEST_PRECEDENCE - 1)
final class QuickGzipFilter extends OncePerRequestFilter {
    private static final Predicate<String> OF_A_SEAT =
            Pattern.compile("/games/[^/]+/seats/.*").asMatchPredicate();
    private static final int WORTH_PACKING = 2048;

    /** Tomcat deals with a browser that weighs its encodings. */
    @Override
    protected boolean shouldNotFilter(HttpServletRequest request) {
        String accepted = Objects.toString(request.getHeader(HttpHeaders.ACCEPT_ENCODING), "");
        return !OF_A_SEAT.test(request.getRequestURI()) || !accepted.contains("gzip") || accepted.contains(";");
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        var held = new HeldResponse(response);
        request.setAttribute(SettledPart.PACKING, true);
        chain.doFilter(request, held);
        held.flushBuffer();
        var settled = (SettledPart) request.getAttribute(SettledPart.OFFERED);
        if ((settled == null && held.getContentSize() < WORTH_PACKING)
                || !Objects.toString(held.getContentType(), "").startsWith("text/html")) {
            held.copyBodyToResponse();
            return;
        }
        byte[] packed = PagePacker.gzip(held.getContentAsByteArray(), settled);
        response.setHeader(HttpHeaders.CONTENT_ENCODING, "gzip");
        response.addHeader(HttpHeaders.VARY, HttpHeaders.ACCEPT_ENCODING);
        response.setContentLength(packed.length);
        response.getOutputStream().write(packed);
    }

    /** Spring's own writer encodes and flushes each of a template's thousands of small pieces. */
    private static final class HeldResponse extends ContentCachingResponseWrapper {
        private @Nullable PrintWriter buffered;

        HeldResponse(HttpServletResponse response) {
            super(response);
        }

        @Override
        public PrintWriter getWriter() throws IOException {
            if (buffered == null) {
                buffered = new PrintWriter(new BufferedWriter(super.getWriter()));
            }
            return buffered;
        }

        @Override
        public void flushBuffer() {
            if (buffered != null) {
                buffered.flush();
            }
        }
    }
}
