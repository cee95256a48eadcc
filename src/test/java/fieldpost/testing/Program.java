package fieldpost.testing;

import fieldpost.server.account.Account;
import fieldpost.server.account.AccountService;
import fieldpost.server.account.ApiTokenRepository;
import fieldpost.server.account.EmailAddress;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;

/** A script that calls the API with a token, or with none if it is empty. */
public record Program(TestServer server, String token) {
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    public static Program administrator() {
        return new Program(TestServer.shared(), TestServer.ADMIN_TOKEN);
    }

    /** With a new token of this address's account. */
    public static Program of(String address) {
        TestServer server = TestServer.shared();
        Account owner = server.bean(AccountService.class).of(new EmailAddress(address));
        return new Program(server, server.bean(ApiTokenRepository.class).make(owner, "a test"));
    }

    public HttpResponse<String> get(String path) {
        return call("GET", path, "text/plain", BodyPublishers.noBody());
    }

    public HttpResponse<String> call(String method, String path, String type, HttpRequest.BodyPublisher body) {
        var request = HttpRequest.newBuilder(URI.create(server.url(path)))
                .method(method, body)
                .header("Content-Type", type);
        if (!token.isEmpty()) {
            request.header("Authorization", "Bearer " + token);
        }
        return HTTP.sendAsync(request.build(), HttpResponse.BodyHandlers.ofString())
                .join();
    }
}
