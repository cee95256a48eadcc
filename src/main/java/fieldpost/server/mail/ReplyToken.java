package fieldpost.server.mail;

import java.util.HexFormat;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.springframework.security.core.token.Sha512DigestUtils;
import org.springframework.security.crypto.keygen.BytesKeyGenerator;
import org.springframework.security.crypto.keygen.KeyGenerators;

/** The secret by which a reply counts. It is hexadecimal, since mail programs may change the case of an address. */
public record ReplyToken(String text) {
    private static final BytesKeyGenerator RANDOM = KeyGenerators.secureRandom(16);
    private static final Pattern IN_ADDRESS = Pattern.compile("\\+(\\p{XDigit}{32})\"?@");
    private static final Pattern ANYWHERE = Pattern.compile("\\p{XDigit}{32,}");

    public static ReplyToken random() {
        return new ReplyToken(HexFormat.of().formatHex(RANDOM.generateKey()));
    }

    public static Stream<ReplyToken> allIn(String addresses) {
        return IN_ADDRESS
                .matcher(addresses)
                .results()
                .map(found -> new ReplyToken(found.group(1).toLowerCase(Locale.ROOT)));
    }

    /** Mail programs copy addresses into the text, from where a token would get into orders and answers. */
    public static String strikeFrom(String text) {
        return ANYWHERE.matcher(text).replaceAll("…");
    }

    public String hash() {
        return Sha512DigestUtils.shaHex(text);
    }

    @Override
    public String toString() {
        return "(secret)";
    }
}
