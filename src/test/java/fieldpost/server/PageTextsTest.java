package fieldpost.server;

import static org.assertj.core.api.Assertions.assertThat;

import fieldpost.engine.rules.Rule;
import fieldpost.engine.wording.Language;
import fieldpost.engine.wording.Words;
import fieldpost.systems.platoon.rules.HouseRule;
import fieldpost.testing.Person;
import fieldpost.testing.TestGame;
import fieldpost.testing.TestServer;
import fieldpost.testing.TwoBattalions;
import fieldpost.testing.WebPage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.springframework.context.MessageSource;

class PageTextsTest {
    private static final Pattern IN_TEMPLATE = Pattern.compile("(?:#\\{|#messages\\.msg\\(')([\\w.-]+)");
    private static final Pattern IN_JAVA = Pattern.compile("(?<![\\w.])say\\(\\s*\"([\\w.-]+)\"");

    @Test
    void theBundleHasEveryKeyThatAPageAsksFor() throws IOException {
        List<String> keys = new ArrayList<>();
        try (Stream<Path> files = Stream.concat(
                Files.walk(Path.of("templates")), Files.walk(Path.of("src/main/java/fieldpost/server")))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                String text = Files.readString(file);
                boolean isPage = file.toString().endsWith(".html")
                        && !file.startsWith("templates/report")
                        && !file.startsWith("templates/mail");
                if (isPage || text.contains("import static fieldpost.server.PageTexts.say;")) {
                    (isPage ? IN_TEMPLATE : IN_JAVA).matcher(text).results().forEach(found -> keys.add(found.group(1)));
                }
            }
        }

        assertThat(keys)
                .hasSizeGreaterThan(400)
                .filteredOn(key -> !PageTexts.TEXTS.has(key))
                .isEmpty();
    }

    @Test
    void aCommandersPagesFollowHisBrowserAndTheDeskStaysEnglish() {
        TestGame game =
                TestGame.of(TestServer.shared(), TwoBattalions.scenario()).start();
        Person reader = game.signInReferee().reading("nl, de-AT;q=0.8, fr;q=0.5");
        Rule rule = HouseRule.BOUNDARIES;

        WebPage rules = reader.open(game.path("/rules"));

        assertThat(rules.select("html").attr("lang")).isEqualTo("de");
        assertThat(rules.text())
                .contains(rule.title().in(Language.GERMAN))
                .doesNotContain(rule.text().toString());
        assertThat(reader.open(game.path("/desk/house-rules")).select("html").attr("lang"))
                .isEqualTo("en");
        assertThat(reader.open(game.path("/desk/turns/99")).select("html").attr("lang"))
                .isEqualTo("en");
        assertThat(reader.open(game.path("/seats/nobody")).select("html").attr("lang"))
                .isEqualTo("de");
    }

    @Test
    void whatUsersWroteStaysTextInASentenceWithMarkup() {
        MessageSource messages = TestServer.shared().bean(MessageSource.class);

        assertThat(messages.getMessage(
                        "messages.from-to.html", new Object[] {Words.verbatim("<i>"), "A & B"}, Locale.ENGLISH))
                .isEqualTo("<b>&lt;i&gt;</b> to A &amp; B");
    }
}
