package fieldpost.web.api;

import fieldpost.format.TextFile;
import fieldpost.game.Refusal;
import java.io.IOException;
import java.io.InputStream;

/** A request's body, read no further than its limit. */
final class Body {
    private Body() {}

    static String text(InputStream body, int limit, String ifLonger) throws IOException {
        return TextFile.decode(bytes(body, limit, ifLonger));
    }

    static byte[] bytes(InputStream body, int limit, String ifLonger) throws IOException {
        byte[] bytes = body.readNBytes(limit + 1);
        if (bytes.length > limit) {
            throw new Refusal(Refusal.Kind.TOO_LONG, ifLonger);
        }
        return bytes;
    }
}
