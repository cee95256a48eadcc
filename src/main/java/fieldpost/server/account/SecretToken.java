package fieldpost.server.account;

import java.util.Base64;
import java.util.Optional;
import org.springframework.security.core.token.Sha512DigestUtils;
import org.springframework.security.crypto.keygen.Base64StringKeyGenerator;
import org.springframework.security.crypto.keygen.StringKeyGenerator;

/** A secret that stands for a right. Only its hash is stored. */
record SecretToken(String text) {
    private static final StringKeyGenerator RANDOM =
            new Base64StringKeyGenerator(Base64.getUrlEncoder().withoutPadding(), 32);

    static SecretToken random() {
        return new SecretToken(RANDOM.generateKey());
    }

    /** From the value of an Authorization header. */
    static Optional<SecretToken> ofBearer(String header) {
        String[] words = header.split(" ", 2);
        return words.length == 2 && words[0].equalsIgnoreCase("Bearer")
                ? Optional.of(new SecretToken(words[1].strip()))
                : Optional.empty();
    }

    String hash() {
        return Sha512DigestUtils.shaHex(text);
    }

    @Override
    public String toString() {
        return "(secret)";
    }
}
