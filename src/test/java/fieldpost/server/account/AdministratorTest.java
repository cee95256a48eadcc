package fieldpost.server.account;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fieldpost.server.mail.OutboxService;
import fieldpost.testing.TestGame;
import fieldpost.testing.TestProperties;
import fieldpost.testing.TestServer;
import java.util.Map;
import org.junit.jupiter.api.Test;

class AdministratorTest {
    private final TestServer server = TestServer.shared();

    @Test
    void aServerThatSendsMailNeedsHisAddress() {
        assertThatThrownBy(() -> named("referee@localhost"))
                .hasMessageStartingWith("FIELDPOST_ADMIN_EMAIL must be set");
    }

    @Test
    void heInheritsWhatWasBegunBeforeHeWasNamed() {
        TestGame game = TestGame.nightWatch();
        Account unnamed = server.bean(AccountService.class).appointReferee(new EmailAddress("referee@localhost"));
        server.sql()
                .sql("update game set referee_id = ? where id = ?")
                .params(unnamed.id(), game.desk().game())
                .update();
        String anna = TestServer.address("anna");

        named(anna).inherit();

        assertThat(server.signIn(anna).open(game.path("/desk")).status()).isEqualTo(200);
    }

    private Administrator named(String address) {
        return new Administrator(
                TestProperties.of(Map.of("admin-email", address)),
                server.bean(AccountService.class),
                server.bean(SignInLinkService.class),
                server.bean(SiteAddress.class),
                server.bean(OutboxService.class));
    }
}
