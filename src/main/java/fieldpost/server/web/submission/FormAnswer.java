package fieldpost.server.web.submission;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.web.servlet.FlashMap;
import org.springframework.web.servlet.support.RequestContextUtils;
import org.springframework.web.servlet.support.SessionFlashMapManager;
import org.springframework.web.util.ContentCachingResponseWrapper;

/**
 * What a form was answered. A browser that sends a form twice reads only the second answer, so that must be whole.
 *
 * @param flash what the page at {@code location} is to say
 */
@SuppressWarnings("ArrayRecordComponent")
record FormAnswer(
        int status,
        @Nullable String location,
        List<String> cookies,
        Map<String, Object> flash,
        @Nullable String contentType,
        byte[] body) {

    static FormAnswer of(HttpServletRequest request, ContentCachingResponseWrapper response) {
        FlashMap flash = RequestContextUtils.getOutputFlashMap(request);
        return new FormAnswer(
                response.getStatus(),
                response.getHeader(HttpHeaders.LOCATION),
                List.copyOf(response.getHeaders(HttpHeaders.SET_COOKIE)),
                flash == null ? Map.of() : flash,
                response.getContentType(),
                response.getContentAsByteArray());
    }

    /** A refused form has changed nothing, and may be tried again. */
    boolean isRefusal() {
        return status >= HttpServletResponse.SC_BAD_REQUEST || flash.containsKey("problem");
    }

    void repeat(HttpServletRequest request, HttpServletResponse response) throws IOException {
        cookies.forEach(cookie -> response.addHeader(HttpHeaders.SET_COOKIE, cookie));
        if (location == null) {
            response.setStatus(status);
            response.setContentType(contentType);
            response.getOutputStream().write(body);
            return;
        }
        if (!flash.isEmpty()) {
            var again = new FlashMap();
            again.putAll(flash);
            again.setTargetRequestPath(location.split("[?#]", 2)[0]);
            new ReplacingFlashMaps().saveOutputFlashMap(again, request, response);
        }
        response.sendRedirect(location, status);
    }

    /** The first answer's news may still lie unread in the session, and must not show on a later page. */
    private static final class ReplacingFlashMaps extends SessionFlashMapManager {
        @Override
        protected List<FlashMap> retrieveFlashMaps(HttpServletRequest request) {
            return new ArrayList<>();
        }
    }
}
