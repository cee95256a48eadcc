package fieldpost.server.game.letters;

import fieldpost.server.mail.Letter;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;

/** A letter's HTML as a document for an iframe. Mail needs inline styles, so it gets a sandbox of its own. */
public final class LetterPreview {
    private static final String POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'; "
            + "frame-ancestors 'self'; sandbox allow-same-origin allow-top-navigation-by-user-activation";

    private LetterPreview() {}

    public static ResponseEntity<String> of(Letter letter) {
        String html = letter.html().replace("<a ", "<a target=\"_top\" ");
        if (letter.picture() != null) {
            String png = Base64.getEncoder().encodeToString(letter.picture());
            html = html.replace("src=\"cid:" + Letter.PICTURE_ID + "\"", "src=\"data:image/png;base64," + png + "\"");
        }
        return ResponseEntity.ok()
                .contentType(new MediaType(MediaType.TEXT_HTML, StandardCharsets.UTF_8))
                .header("Content-Security-Policy", POLICY)
                .body(html);
    }
}
