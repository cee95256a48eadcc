package fieldpost.released;

import fieldpost.Fieldpost;
import fieldpost.cli.RootCommand;
import fieldpost.server.database.BackupCommands;
import fieldpost.testing.TestServer;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.flywaydb.core.Flyway;
import org.springframework.boot.context.properties.ConfigurationPropertiesBean;
import org.springframework.web.servlet.mvc.method.RequestMappingInfoHandlerMapping;

/** The names that people's scripts, bookmarks, files and databases rely on, one a line. */
final class PublicNames {
    /** Pages that the manual names or that sent mail links to. Their forms and fragments may change. */
    private static final Pattern PROMISED_ROUTE = Pattern.compile("""
            route\\s(
                /(api|actuator)/.*
                | /(sign-in|unsubscribe)/\\*\\s(GET|POST)
                | /(|sign-in|account|admin|time-zone|games/new)\\sGET
                | /games/\\*/(rules|debriefing|desk|desk/messages)\\sGET
                | /games/\\*/seats/\\*(|/orders|/messages|/opsheets|/replay|/rehearsal|/campaign|/turns/\\*)\\sGET
            )""", Pattern.COMMENTS);

    /** These let tests run faster, and the manual leaves them out. */
    private static final Pattern UNDOCUMENTED_SETTING =
            Pattern.compile("setting FIELDPOST_(DEADLINE_ROUND|MAIL_ROUND|SIGN_IN_ANSWER)");

    private PublicNames() {}

    static boolean isPromised(String name) {
        return name.startsWith("route ")
                ? PROMISED_ROUTE.matcher(name).matches()
                : !UNDOCUMENTED_SETTING.matcher(name).matches();
    }

    static List<String> of(TestServer server) throws IOException {
        return Stream.of(commands(), routes(server), settings(), boundSettings(server), rules(), migrations(server))
                .flatMap(Function.identity())
                .filter(PublicNames::isPromised)
                .distinct()
                .sorted()
                .toList();
    }

    private static Stream<String> commands() {
        return found("(?m)^  ([a-z][a-z-]*)  ", printed("--help"))
                .flatMap(command -> found("(?m)^ +(?:-\\w, )?(--[a-z-]+)", printed(command, "--help"))
                        .map(flag -> "command " + command + " " + flag));
    }

    private static String printed(String... args) {
        var said = new StringWriter();
        RootCommand.run(Fieldpost.SYSTEMS, BackupCommands.all(), new PrintWriter(said), new PrintWriter(said), args);
        return said.toString();
    }

    private static Stream<String> routes(TestServer server) {
        return server.beans(RequestMappingInfoHandlerMapping.class).stream()
                .flatMap(mapping -> mapping.getHandlerMethods().keySet().stream())
                .flatMap(route -> route.getMethodsCondition().getMethods().stream()
                        .flatMap(method -> route.getPatternValues().stream()
                                .map(path -> "route " + path.replaceAll("\\{[^/]*}", "*") + " " + method)));
    }

    /** Spring keeps no list of the placeholders that it fills. */
    private static Stream<String> settings() throws IOException {
        var source = new StringBuilder();
        try (Stream<Path> files = Files.walk(Path.of("src/main/java"))) {
            for (Path file :
                    files.filter(each -> each.toString().endsWith(".java")).toList()) {
                source.append(Files.readString(file));
            }
        }
        return found("\\$\\{(fieldpost\\.[a-z.-]+)", source.toString()).map(PublicNames::setting);
    }

    private static Stream<String> boundSettings(TestServer server) {
        return ConfigurationPropertiesBean.getAll(server.context()).values().stream()
                .filter(bean -> bean.getAnnotation().prefix().startsWith("fieldpost"))
                .flatMap(bean -> Stream.of(bean.getInstance().getClass().getRecordComponents())
                        .map(part -> setting(bean.getAnnotation().prefix() + "." + part.getName())));
    }

    private static String setting(String property) {
        return "setting " + property.replaceAll("[.-]|(?=[A-Z])", "_").toUpperCase(Locale.ROOT);
    }

    private static Stream<String> rules() {
        return Fieldpost.SYSTEMS.all().stream()
                .flatMap(system ->
                        system.catalogue().rules().stream().map(rule -> "rule " + system.key() + " " + rule.key()));
    }

    /** Flyway refuses to start on a database that recorded another checksum. */
    private static Stream<String> migrations(TestServer server) {
        return Stream.of(server.bean(Flyway.class).info().applied())
                .map(migration -> "migration " + migration.getScript() + " " + migration.getChecksum());
    }

    private static Stream<String> found(String pattern, String text) {
        return Pattern.compile(pattern).matcher(text).results().map(match -> match.group(1));
    }
}
