package fieldpost.server.web;

import java.text.Normalizer;
import java.util.Locale;
import org.springframework.http.ContentDisposition;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;

/** An answer that the browser saves as a file. */
public final class Download {
    private Download() {}

    /** The file is named for a title that someone typed, in letters that any file system takes. */
    public static ResponseEntity<byte[]> of(String title, String extension, String type, byte[] content) {
        String name = Normalizer.normalize(title, Normalizer.Form.NFD)
                .replaceAll("\\p{M}", "")
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^a-z0-9]+", "-")
                .replaceAll("^-|-$", "");
        String file = "%.80s.%s".formatted(name.isEmpty() ? "fieldpost" : name, extension);
        return ResponseEntity.ok()
                .contentType(MediaType.parseMediaType(type))
                .header(
                        HttpHeaders.CONTENT_DISPOSITION,
                        ContentDisposition.attachment().filename(file).build().toString())
                .body(content);
    }
}
