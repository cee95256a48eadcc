package fieldpost.server.account;

import java.util.List;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * @param perAddress how often one network address may ask for a link in a quarter of an hour
 * @param proxies addresses or ranges whose {@code X-Forwarded-For} is believed; if none, see {@link ClientAddresses}
 */
@ConfigurationProperties("fieldpost.sign-in")
record SignInProperties(
        @DefaultValue("30") int perAddress, @DefaultValue List<String> proxies) {

    SignInProperties {
        if (perAddress < 1) {
            throw new IllegalArgumentException("FIELDPOST_SIGN_IN_PER_ADDRESS must be 1 or more, but is " + perAddress);
        }
    }
}
