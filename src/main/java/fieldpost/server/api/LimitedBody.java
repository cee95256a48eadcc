package fieldpost.server.api;

import fieldpost.files.TextFile;
import fieldpost.server.Refusal;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import org.springframework.http.MediaType;

/** A request's body, read no further than its limit. */
final class LimitedBody {
    private LimitedBody() {}

    /** The declared charset counts only for what is not Unicode, since clients declare one without looking. */
    static String text(HttpServletRequest request, int limit, String ifLonger) throws IOException {
        byte[] bytes = bytes(request.getInputStream(), limit, ifLonger);
        Charset declared = MediaType.parseMediaType(request.getContentType()).getCharset();
        return declared == null || declared.name().matches("UTF-.*|US-ASCII|ISO-8859-1")
                ? TextFile.decode(bytes)
                : TextFile.decode(bytes, declared);
    }

    static byte[] bytes(InputStream body, int limit, String ifLonger) throws IOException {
        byte[] bytes = body.readNBytes(limit + 1);
        if (bytes.length > limit) {
            throw Refusal.tooLong(ifLonger);
        }
        return bytes;
    }
}
