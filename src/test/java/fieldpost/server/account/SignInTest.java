package fieldpost.server.account;

import static fieldpost.testing.TestServer.CLOCK;
import static org.assertj.core.api.Assertions.assertThat;

import fieldpost.testing.Person;
import fieldpost.testing.TestServer;
import fieldpost.testing.WebPage;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.boot.test.system.CapturedOutput;
import org.springframework.boot.test.system.OutputCaptureExtension;

@ExtendWith(OutputCaptureExtension.class)
class SignInTest {
    private final TestServer server = TestServer.shared();
    private final String address = server.appointReferee();
    private final Person anna = server.stranger();

    @Test
    void aMailScannerDoesNotUseUpTheLink() {
        String link = askForLink();
        assertThat(signedInAs(server.stranger().open(link))).isEmpty();

        assertThat(signedInAs(anna.open(link).press("Sign in"))).isEqualTo(address);
    }

    @Test
    void aLinkWorksOnceAndThenOffersANewOne() {
        String link = askForLink();
        WebPage secondTab = server.stranger().open(link);
        anna.open(link).press("Sign in");

        WebPage refused = secondTab.press("Sign in");
        assertThat(refused.status()).isEqualTo(410);
        assertThat(signedInAs(refused)).isEmpty();

        refused.press("Send me a new link");
        String fresh = server.lastMailTo(address).signInPath();
        assertThat(signedInAs(server.stranger().open(fresh).press("Sign in"))).isEqualTo(address);
    }

    @Test
    void aLinkLastsAnHour() {
        String link = askForLink();

        CLOCK.advance(Duration.ofMinutes(59));
        assertThat(anna.open(link).status()).isEqualTo(200);
        CLOCK.advance(Duration.ofMinutes(1));
        assertThat(anna.open(link).status()).isEqualTo(410);
    }

    @Test
    void theDatabaseHoldsNoToken() {
        String token = askForLink().substring("/sign-in/".length());

        assertThat(server.sql()
                        .sql("select link::text from link")
                        .query(String.class)
                        .list())
                .anyMatch(row -> row.contains(new SecretToken(token).hash()))
                .noneMatch(row -> row.contains(token));
    }

    @Test
    void thePageDoesNotTellWhoHasAnAccount() {
        String unknown = TestServer.address("nobody");

        assertThat(ask(unknown).source()).isEqualTo(ask(address).source());
        assertThat(server.mailTo(unknown)).isEmpty();
    }

    @Test
    void anAddressGetsFiveLinksInAQuarterOfAnHour() {
        for (int i = 0; i < 7; i++) {
            ask(address);
        }
        assertThat(server.mailTo(address)).hasSize(5);

        CLOCK.advance(Duration.ofMinutes(15));
        ask(address);
        assertThat(server.mailTo(address)).hasSize(6);
    }

    @Test
    void theLimitHoldsAcrossServersAndDoesNotShow(CapturedOutput console) {
        for (int i = 0; i < 5; i++) {
            ask(address);
        }

        TestServer.withoutMail().stranger().post("/sign-in", Map.of("email", address));

        assertThat(console.getOut()).doesNotContain("Sign in as " + address);
        assertThat(ask(address).source())
                .isEqualTo(ask(TestServer.address("nobody")).source());
    }

    @Test
    void aMistypedAddressIsNamedAndKept() {
        WebPage page = ask("anna at <b>example");

        assertThat(page.text()).contains("“anna at <b>example” is not an e-mail address");
        assertThat(page.select("[name=email]").val()).isEqualTo("anna at <b>example");
    }

    @Test
    void signingInLeadsBackToThePageThatWasAskedFor() {
        anna.open("/some/page").fill("email", address).press("Send me a link");

        assertThat(anna.open(server.lastMailTo(address).signInPath())
                        .press("Sign in")
                        .path())
                .isEqualTo("/some/page");
    }

    @ParameterizedTest
    @ValueSource(strings = {"//elsewhere.invalid", "/\\elsewhere.invalid", "https://elsewhere.invalid"})
    void signingInNeverLeadsOffTheSite(String next) {
        anna.post("/sign-in", Map.of("email", address, "next", next));

        var token = new SecretToken(server.lastMailTo(address).signInPath().substring("/sign-in/".length()));
        assertThat(server.bean(SignInLinkService.class).find(token))
                .map(SignInLink::destination)
                .contains("/");
    }

    @Test
    void aFormFromAnotherSiteIsRefused() {
        assertThat(anna.postWithoutToken("/sign-in", Map.of("email", address)).status())
                .isEqualTo(403);
        assertThat(server.mailTo(address)).isEmpty();
    }

    @Test
    void signingOutEndsTheSession() {
        Person signedIn = server.signIn(address);
        assertThat(ownersOfSessions()).contains(address);

        signedIn.open("/sign-in").press("Sign out");

        assertThat(ownersOfSessions()).doesNotContain(address);
    }

    @Test
    void pagesAllowNoInlineOrForeignContent() {
        assertThat(anna.open("/sign-in").header("Content-Security-Policy"))
                .contains("default-src 'none'", "script-src 'self';", "style-src 'self';");
    }

    @Test
    void theFirstRefereesLinkIsPrintedAtStart(CapturedOutput console) {
        server.bean(Administrator.class).printSignInLink();

        assertThat(signedInAs(anna.open(lastLinkOn(console)).press("Sign in"))).isEqualTo(TestServer.ADMIN);
    }

    @Test
    void withNoMailServerALinkToAnAccountGoesOnlyToTheConsole(CapturedOutput console) {
        WebPage page = TestServer.withoutMail()
                .stranger()
                .open("/sign-in")
                .fill("email", address)
                .press("Send me");

        assertThat(page.text()).contains("This server sends no mail");
        assertThat(server.sql()
                        .sql("select recipient from mail")
                        .query(String.class)
                        .list())
                .doesNotContain(address);
        assertThat(signedInAs(anna.open(lastLinkOn(console)).press("Sign in"))).isEqualTo(address);
    }

    private List<String> ownersOfSessions() {
        return server.sql()
                .sql("select email from spring_session join account on id::text = principal_name")
                .query(String.class)
                .list();
    }

    private WebPage ask(String email) {
        return anna.open("/sign-in").fill("email", email).press("Send me a link");
    }

    private String askForLink() {
        ask(address);
        return server.lastMailTo(address).signInPath();
    }

    private static String lastLinkOn(CapturedOutput console) {
        String text = console.getOut();
        return text.substring(text.lastIndexOf("/sign-in/")).lines().findFirst().orElseThrow();
    }

    private static String signedInAs(WebPage page) {
        return page.select(".who").text();
    }
}
