package fieldpost.server.account;

import jakarta.servlet.http.HttpServletRequest;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.security.web.util.matcher.IpAddressMatcher;

/**
 * Says where a request comes from. A proxy adds its client to the end of {@code X-Forwarded-For}, and all before that
 * is the client's own word. Tomcat's valve would not do: it believes every private address, a client's among them.
 */
final class ClientAddresses {
    private static final Logger LOG = LoggerFactory.getLogger(ClientAddresses.class);
    private static final List<IpAddressMatcher> NEARBY = ranges(List.of(
            "127.0.0.0/8", "10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "100.64.0.0/10", "::1", "fc00::/7"));

    private final List<IpAddressMatcher> proxies;
    private final boolean siteIsSecure;
    private final AtomicBoolean warned = new AtomicBoolean();

    ClientAddresses(List<String> proxies, boolean siteIsSecure) {
        this.proxies = ranges(proxies);
        this.siteIsSecure = siteIsSecure;
    }

    /** Empty if a proxy does not name its client: all visitors would share one address, and one could shut out the rest. */
    Optional<String> networkOf(HttpServletRequest request) {
        Deque<String> hops = new ArrayDeque<>();
        Collections.list(request.getHeaders("X-Forwarded-For"))
                .forEach(header -> Stream.of(header.split(",", -1)).forEach(hops::push));
        Optional<InetAddress> sender = literal(request.getRemoteAddr());
        // With none named, plain HTTP to an https site has come through one proxy, which ended the TLS.
        if (proxies.isEmpty() && siteIsSecure && !request.isSecure() && isAmong(NEARBY, sender)) {
            sender = next(hops);
        }
        while (isAmong(proxies, sender)) {
            sender = next(hops);
        }
        if (sender.isEmpty() && !warned.getAndSet(true)) {
            LOG.warn("The proxy sends no address in X-Forwarded-For, so sign-in is limited only by account.");
        }
        return sender.map(ClientAddresses::network);
    }

    private static Optional<InetAddress> next(Deque<String> hops) {
        return Optional.ofNullable(hops.poll()).flatMap(ClientAddresses::literal);
    }

    private static boolean isAmong(List<IpAddressMatcher> ranges, Optional<InetAddress> address) {
        return address.isPresent()
                && ranges.stream().anyMatch(range -> range.matches(address.get().getHostAddress()));
    }

    /** Without a port or a zone. In brackets nothing is taken for a name, to be looked up. */
    private static Optional<InetAddress> literal(String text) {
        String bare = text.strip().replaceFirst("^(?:\\[(.*)]|([\\d.]+))(?::\\d+)?$", "$1$2");
        try {
            return Optional.of(InetAddress.getByName(
                    "[" + (bare.contains(":") ? bare.replaceFirst("%.*", "") : "::ffff:" + bare) + "]"));
        } catch (UnknownHostException noAddress) {
            return Optional.empty();
        }
    }

    /** A household has all the IPv6 addresses that begin with the same 64 bits. */
    private static String network(InetAddress address) {
        return address instanceof Inet4Address
                ? address.getHostAddress()
                : HexFormat.of().formatHex(address.getAddress(), 0, 8);
    }

    private static List<IpAddressMatcher> ranges(List<String> written) {
        for (String range : written) {
            if (!range.matches("[^/]+(/\\d{1,3})?")
                    || literal(range.replaceFirst("/.*", "")).isEmpty()) {
                throw new IllegalArgumentException(
                        "FIELDPOST_SIGN_IN_PROXIES must list addresses, such as 10.0.0.5 or 10.0.0.0/24, but has "
                                + range);
            }
        }
        return written.stream().map(IpAddressMatcher::new).toList();
    }
}
