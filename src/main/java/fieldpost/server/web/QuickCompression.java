package fieldpost.server.web;

import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.zip.Deflater;
import java.util.zip.GZIPOutputStream;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.core.annotation.Order;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Component;
import org.springframework.web.filter.OncePerRequestFilter;
import org.springframework.web.util.ContentCachingResponseWrapper;

/**
 * Compresses a seat's pages at the fastest level, and sends each in one piece. With their maps they are long, and
 * Tomcat's level, which cannot be set, took as long as all the rest of the request.
 */
@Component
@Order(0) // Around the other filters of ours, which then see plain pages.
final class QuickCompression extends OncePerRequestFilter {
    private static final Pattern SEATS_PAGE = Pattern.compile("/games/[^/]+/seats/.*");
    /** One that is offered with a weight is left to Tomcat. */
    private static final Pattern GZIP = Pattern.compile("(?:^|,)\\s*gzip\\s*(?:,|$)");

    private final boolean enabled;

    QuickCompression(@Value("${server.compression.enabled}") boolean enabled) {
        this.enabled = enabled;
    }

    @Override
    protected boolean shouldNotFilter(HttpServletRequest request) {
        String accepted = Objects.toString(request.getHeader(HttpHeaders.ACCEPT_ENCODING), "");
        return !(enabled
                && SEATS_PAGE.matcher(request.getRequestURI()).matches()
                && GZIP.matcher(accepted).find());
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        var held = new ContentCachingResponseWrapper(response);
        chain.doFilter(request, held);
        if (response.isCommitted()
                || held.getContentSize() == 0
                || !Objects.toString(held.getContentType(), "").startsWith("text/html")) {
            held.copyBodyToResponse();
            return;
        }
        var packed = new ByteArrayOutputStream();
        try (var gzip = new QuickGzip(packed)) {
            gzip.write(held.getContentAsByteArray());
        }
        response.setHeader(HttpHeaders.CONTENT_ENCODING, "gzip");
        response.addHeader(HttpHeaders.VARY, HttpHeaders.ACCEPT_ENCODING);
        response.setContentLength(packed.size());
        packed.writeTo(response.getOutputStream());
    }

    private static final class QuickGzip extends GZIPOutputStream {
        private static final int BUFFER = 16_384;

        QuickGzip(OutputStream packed) throws IOException {
            super(packed, BUFFER);
            def.setLevel(Deflater.BEST_SPEED);
        }
    }
}
