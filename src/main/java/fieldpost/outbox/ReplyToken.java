package fieldpost.outbox;

import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.springframework.security.core.token.Sha512DigestUtils;

/** The secret by which a reply counts. It is hexadecimal, since mail programs may change the case of an address. */
public record ReplyToken(String text) {
    private static final SecureRandom RANDOM = new SecureRandom();
    private static final Pattern IN_ADDRESS = Pattern.compile("\\+(\\p{XDigit}{32})\"?@");
    private static final Pattern ANYWHERE = Pattern.compile("\\p{XDigit}{32,}");

    public static ReplyToken random() {
        byte[] bits = new byte[16];
        RANDOM.nextBytes(bits);
        return new ReplyToken(HexFormat.of().formatHex(bits));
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
