package fieldpost.server.account;

import jakarta.servlet.http.HttpServletRequest;
import java.time.Clock;
import org.springframework.stereotype.Service;

/** Keeps one client from having links mailed to everyone. Unknown addresses count too, so the limit tells of no account. */
@Service
class SignInLimitService {
    private final SignInAllowanceRepository allowances;
    private final ClientAddresses clients;
    private final int most;
    private final Clock clock;

    SignInLimitService(SignInAllowanceRepository allowances, SignInProperties settings, SiteAddress site, Clock clock) {
        this.allowances = allowances;
        this.clients = new ClientAddresses(settings.proxies(), site.isSecure());
        this.most = settings.perAddress();
        this.clock = clock;
    }

    /** Counts the request, too. */
    boolean admits(HttpServletRequest request) {
        return clients.networkOf(request)
                .map(network -> allowances.count(network, clock.instant()) <= most)
                .orElse(true);
    }
}
