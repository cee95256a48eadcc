package fieldpost.engine.dice;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.util.HexFormat;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;

/** A game's 256 secret bits. Its hash is mailed at the start and the seed at the end, so anyone can check the dice. */
public final class Seed implements DiceSource {
    public static final int BYTES = 32;

    private static final String HMAC = "HmacSHA256";

    private final byte[] secret;
    private final Mac mac;

    public Seed(byte[] secret) {
        if (secret.length != BYTES) {
            throw new IllegalArgumentException("A seed has " + BYTES + " bytes, not " + secret.length);
        }
        this.secret = secret.clone();
        try {
            mac = Mac.getInstance(HMAC);
            mac.init(new SecretKeySpec(secret, HMAC));
        } catch (GeneralSecurityException missing) {
            throw new IllegalStateException("Every JDK has " + HMAC, missing);
        }
    }

    /** The SHA-256 of a phrase, for games that are meant to be repeated. */
    public static Seed ofPhrase(String phrase) {
        return new Seed(sha256(phrase.getBytes(StandardCharsets.UTF_8)));
    }

    public static Seed ofHex(String hex) {
        return new Seed(HexFormat.of().parseHex(hex));
    }

    /** The secret itself. */
    public String hex() {
        return HexFormat.of().formatHex(secret);
    }

    /** The SHA-256 of the secret's bytes, which may be shown to anyone. */
    public String hash() {
        return HexFormat.of().formatHex(sha256(secret));
    }

    @Override
    public int draw(int turn, RollKey key, int count, int faces) {
        return draw(turn, key, count, faces, 0);
    }

    synchronized int draw(int turn, RollKey key, int count, int faces, int timesRethrown) {
        String message = turn + "\n" + key.purpose() + "\n" + key.side() + "\n" + key.actor() + "\n" + key.hex() + "\n"
                + count + (timesRethrown == 0 ? "" : "\n" + timesRethrown);
        long bits = ByteBuffer.wrap(mac.doFinal(message.getBytes(StandardCharsets.UTF_8)))
                .getLong();
        return 1 + (int) Long.remainderUnsigned(bits, faces);
    }

    private static byte[] sha256(byte[] bytes) {
        try {
            return MessageDigest.getInstance("SHA-256").digest(bytes);
        } catch (GeneralSecurityException missing) {
            throw new IllegalStateException("Every JDK has SHA-256", missing);
        }
    }
}
