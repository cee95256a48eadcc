package fieldpost.server.web.submission;

import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.Part;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.TreeMap;
import javax.crypto.spec.SecretKeySpec;
import org.springframework.security.core.token.Sha512DigestUtils;
import org.springframework.security.crypto.encrypt.AesGcmBytesEncryptor;
import org.springframework.security.crypto.encrypt.BytesEncryptor;
import org.springframework.util.StringUtils;
import tools.jackson.databind.json.JsonMapper;

/**
 * One filling of one form. Spring Security masks the CSRF token afresh for each page that it is written into, so two
 * requests with the same token, address, fields and files are one form sent twice.
 *
 * @param page stands for the page that the form was on
 * @param cipher for the answer, which may hold a session's cookie or an API token. Its key is stored nowhere.
 */
record FormSubmission(String page, String fingerprint, BytesEncryptor cipher) {
    static final String TOKEN = "_csrf";

    private static final int KEY_BYTES = 32;

    static FormSubmission of(HttpServletRequest request) throws IOException, ServletException {
        List<Object> content =
                List.of(request.getRequestURI(), new TreeMap<>(request.getParameterMap()), files(request));
        byte[] digest = Sha512DigestUtils.sha(JsonMapper.shared().writeValueAsBytes(content));
        return new FormSubmission(
                Sha512DigestUtils.shaHex(request.getParameter(TOKEN)),
                HexFormat.of().formatHex(digest, KEY_BYTES, digest.length),
                AesGcmBytesEncryptor.withSecretKey(new SecretKeySpec(digest, 0, KEY_BYTES, "AES"))
                        .build());
    }

    private static List<String> files(HttpServletRequest request) throws IOException, ServletException {
        List<String> files = new ArrayList<>();
        if (StringUtils.startsWithIgnoreCase(request.getContentType(), "multipart/")) {
            for (Part part : request.getParts()) {
                try (InputStream content = part.getInputStream()) {
                    files.add(part.getName() + " " + Sha512DigestUtils.shaHex(content.readAllBytes()));
                }
            }
        }
        return files;
    }
}
