package fieldpost.server.web;

import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.zip.Deflater;
import java.util.zip.GZIPOutputStream;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Component;
import org.springframework.web.filter.OncePerRequestFilter;
import org.springframework.web.util.ContentCachingResponseWrapper;

/**
 * Packs the seats' pages with gzip's quickest setting. Tomcat has only its usual one, which takes longer than making
 * such a page. It stands outside the filter that stores a form's answer, so that one is stored unpacked.
 */
@Component
@Order(Ordered.LOWEST_PRECEDENCE - 1)
final class QuickGzipFilter extends OncePerRequestFilter {
    private static final Predicate<String> OF_A_SEAT =
            Pattern.compile("/games/[^/]+/seats/.*").asMatchPredicate();
    private static final int WORTH_PACKING = 2048;
    private static final int BUFFER = 16_384;

    /** Tomcat deals with a browser that weighs its encodings. */
    @Override
    protected boolean shouldNotFilter(HttpServletRequest request) {
        String accepted = Objects.toString(request.getHeader(HttpHeaders.ACCEPT_ENCODING), "");
        return !OF_A_SEAT.test(request.getRequestURI()) || !accepted.contains("gzip") || accepted.contains(";");
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        var held = new ContentCachingResponseWrapper(response);
        chain.doFilter(request, held);
        if (held.getContentSize() < WORTH_PACKING
                || !Objects.toString(held.getContentType(), "").startsWith("text/html")) {
            held.copyBodyToResponse();
            return;
        }
        var packed = new ByteArrayOutputStream();
        try (var gzip = new QuickGzip(packed)) {
            held.getContentInputStream().transferTo(gzip);
        }
        response.setHeader(HttpHeaders.CONTENT_ENCODING, "gzip");
        response.addHeader(HttpHeaders.VARY, HttpHeaders.ACCEPT_ENCODING);
        response.setContentLength(packed.size());
        response.getOutputStream().write(packed.toByteArray());
    }

    private static final class QuickGzip extends GZIPOutputStream {
        QuickGzip(OutputStream packed) throws IOException {
            super(packed, BUFFER);
            def.setLevel(Deflater.BEST_SPEED);
        }
    }
}
