package fieldpost.account;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fieldpost.outbox.Outbox;
import fieldpost.testing.TestGame;
import fieldpost.testing.TestServer;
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
        Account unnamed = server.bean(Accounts.class).appointReferee(new EmailAddress("referee@localhost"));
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
                address,
                "",
                server.bean(Accounts.class),
                server.bean(Links.class),
                server.bean(Site.class),
                server.bean(Outbox.class));
    }
}
