package fieldpost.server.game.access;

import static org.assertj.core.api.Assertions.assertThat;

import fieldpost.files.TextFile;
import fieldpost.server.editor.library.ScenarioAccess;
import fieldpost.server.editor.library.ScenarioLibraryService;
import fieldpost.server.game.DebriefingAccess;
import fieldpost.server.game.RefereeAccess;
import fieldpost.server.game.RulesAccess;
import fieldpost.server.game.SeatAccess;
import fieldpost.server.game.schedule.ScheduleForm;
import fieldpost.server.game.schedule.ScheduleService;
import fieldpost.testing.Person;
import fieldpost.testing.Program;
import fieldpost.testing.TestGame;
import fieldpost.testing.TestServer;
import fieldpost.testing.WebPage;
import fieldpost.tiny.Patrols;
import java.net.http.HttpRequest.BodyPublishers;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.RequestMethod;
import org.springframework.web.method.HandlerMethod;
import org.springframework.web.servlet.mvc.method.RequestMappingInfo;
import org.springframework.web.servlet.mvc.method.RequestMappingInfoHandlerMapping;
import org.springframework.web.util.UriTemplate;

/** Tries every route of {@code routes.txt} as each kind of person, and fails for a route that is not listed there. */
class RightsTest {
    private static final TestServer SERVER = TestServer.shared();
    private static final Map<Who, Person> BROWSERS = new EnumMap<>(Who.class);
    private static final Map<Who, Program> PROGRAMS = new EnumMap<>(Who.class);
    private static final Map<String, Map.Entry<RequestMappingInfo, HandlerMethod>> SERVED = new TreeMap<>();

    private static TestGame game;
    private static UUID scenario;

    /** As seen from the seat {@code watch}. The guest is an enemy who has only followed his invitation. */
    enum Who {
        STRANGER,
        GUEST,
        ENEMY,
        TEAM_MATE,
        PLAYER,
        REFEREE,
        OTHER_REFEREE,
        ADMINISTRATOR
    }

    enum Right {
        ANYONE(0, EnumSet.allOf(Who.class)),
        VISITOR(0, EnumSet.complementOf(EnumSet.of(Who.STRANGER))),
        ACCOUNT(403, EnumSet.complementOf(EnumSet.of(Who.STRANGER, Who.GUEST))),
        REFEREES(403, EnumSet.of(Who.REFEREE, Who.OTHER_REFEREE, Who.ADMINISTRATOR)),
        ADMIN(403, EnumSet.of(Who.ADMINISTRATOR)),
        GAME(404, EnumSet.range(Who.GUEST, Who.REFEREE)),
        SIDE(404, EnumSet.range(Who.TEAM_MATE, Who.REFEREE)),
        SEAT(404, EnumSet.of(Who.PLAYER, Who.REFEREE)),
        DESK(404, EnumSet.of(Who.REFEREE)),
        AUTHOR(404, EnumSet.of(Who.REFEREE));

        private final int refusal;

        @SuppressWarnings("ImmutableEnumChecker")
        private final Set<Who> holders;

        Right(int refusal, Set<Who> holders) {
            this.refusal = refusal;
            this.holders = holders;
        }
    }

    record Route(Right right, String method, String pattern) {
        boolean takesTokens() {
            return pattern.matches("/(api|actuator)\\b.*");
        }

        String key() {
            return method + " " + pattern;
        }
    }

    @BeforeAll
    static void seatEveryone() {
        game = TestGame.nightWatch();
        Map.of(
                        Who.PLAYER,
                        game.invite("watch"),
                        Who.TEAM_MATE,
                        game.invite("town"),
                        Who.ENEMY,
                        game.invite("coast"),
                        Who.REFEREE,
                        game.refereesAddress(),
                        Who.OTHER_REFEREE,
                        TestGame.nightWatch().refereesAddress())
                .forEach((who, address) -> {
                    BROWSERS.put(who, SERVER.signIn(address));
                    PROGRAMS.put(who, Program.of(address));
                });
        BROWSERS.putAll(Map.of(
                Who.STRANGER,
                SERVER.stranger(),
                Who.GUEST,
                game.seat("smugglers"),
                Who.ADMINISTRATOR,
                SERVER.administrator()));
        PROGRAMS.putAll(Map.of(Who.STRANGER, new Program(SERVER, ""), Who.ADMINISTRATOR, Program.administrator()));
        game.start().resolve().publish();
        scenario = SERVER.bean(ScenarioLibraryService.class)
                .add(game.visitor(game.refereesAddress()), Patrols.scenario())
                .scenario();
        SERVER.bean(ScheduleService.class)
                .set(game.desk(), new ScheduleForm("UTC", "7", List.of(), "20:00", "", false, ""));
        SERVER.beans(RequestMappingInfoHandlerMapping.class)
                .forEach(mapping -> mapping.getHandlerMethods().entrySet().forEach(RightsTest::note));
    }

    private static void note(Map.Entry<RequestMappingInfo, HandlerMethod> handler) {
        Set<RequestMethod> methods = handler.getKey().getMethodsCondition().getMethods();
        for (String pattern : handler.getKey().getPatternValues()) {
            (methods.isEmpty() ? Set.of(RequestMethod.GET) : methods)
                    .forEach(method -> SERVED.put(method + " " + pattern, handler));
        }
    }

    static Stream<Route> table() {
        return TextFile.bundled("routes.txt")
                .orElseThrow()
                .lines()
                .filter(line -> !line.isBlank() && !line.startsWith("#"))
                .map(line -> line.split(" +"))
                .map(words -> new Route(Right.valueOf(words[0].toUpperCase(Locale.ROOT)), words[1], words[2]));
    }

    @Test
    void theTableListsEveryRouteAndNoOther() {
        List<String> listed = table().map(Route::key).toList();
        assertThat(SERVED.keySet().stream().filter(route -> !listed.contains(route)))
                .as("routes to add to src/test/resources/routes.txt")
                .isEmpty();
        assertThat(listed).doesNotHaveDuplicates().isSubsetOf(SERVED.keySet());
    }

    @ParameterizedTest
    @MethodSource("table")
    void aRouteIsShutToAllButItsOwnPeople(Route route) {
        for (Who who : callers(route)) {
            if (!route.right().holders.contains(who)) {
                assertThat(status(who, route))
                        .as("%s for %s", route.key(), who)
                        .isEqualTo(who == Who.STRANGER ? 401 : route.right().refusal);
            }
        }
    }

    /** Without this, a mistaken path would pass for a refusal. Only what changes nothing can be tried by all. */
    @ParameterizedTest
    @MethodSource("table")
    void aRouteIsOpenToItsOwnPeople(Route route) {
        if (route.method().equals("GET")
                && !route.pattern().matches(".*(\\{mail}|\\{token}|\\{key}|\\*\\*).*|/error")) {
            for (Who who : callers(route)) {
                if (route.right().holders.contains(who)) {
                    assertThat(status(who, route))
                            .as("%s for %s", route.key(), who)
                            .isIn(200, 400, 409);
                }
            }
        }
        List<Class<?>> proofs = switch (route.right()) {
            case DESK -> List.of(RefereeAccess.class);
            case AUTHOR -> List.of(ScenarioAccess.class);
            case SEAT, SIDE -> List.of(SeatAccess.class);
            case GAME -> List.of(RulesAccess.class, DebriefingAccess.class);
            default -> List.of();
        };
        if (proofs.isEmpty()) {
            assertThat(route.pattern())
                    .as("a game's route needs a game's right")
                    .doesNotContain("/games/{");
        } else {
            assertThat(SERVED.get(route.key()).getValue().getMethod().getParameterTypes())
                    .containsAnyElementsOf(proofs);
        }
    }

    @Test
    void aMethodThatIsNotListedIsRefused() {
        table().filter(route -> route.right() != Right.ANYONE)
                .map(Route::pattern)
                .distinct()
                .filter(pattern -> !pattern.equals("/error"))
                .forEach(pattern -> Stream.of("POST", "PUT", "DELETE")
                        .map(method -> new Route(Right.DESK, method, pattern))
                        .filter(route -> !SERVED.containsKey(route.key()))
                        .forEach(route -> assertThat(status(Who.ENEMY, route))
                                .as(route.key())
                                .isIn(403, 404, 405)));
    }

    @Test
    void aBrowsersCookieOpensNothingThatTakesTokens() {
        assertThat(BROWSERS.get(Who.REFEREE).open("/api" + game.path("")).status())
                .isEqualTo(401);
        assertThat(BROWSERS.get(Who.ADMINISTRATOR).open("/actuator/prometheus").status())
                .isEqualTo(401);
    }

    private static Set<Who> callers(Route route) {
        return route.takesTokens() ? PROGRAMS.keySet() : BROWSERS.keySet();
    }

    /** Being sent to sign in counts as 401. */
    private static int status(Who who, Route route) {
        String path = path(route);
        if (route.takesTokens()) {
            String type = Optional.ofNullable(SERVED.get(route.key())).stream()
                    .flatMap(handler -> handler.getKey().getConsumesCondition().getConsumableMediaTypes().stream())
                    .filter(MediaType::isConcrete)
                    .map(MediaType::toString)
                    .findFirst()
                    .orElse("application/json");
            return PROGRAMS.get(who)
                    .call(route.method(), path, type, BodyPublishers.ofString("{}"))
                    .statusCode();
        }
        WebPage page = BROWSERS.get(who).ask(route.method(), path);
        return page.path().equals("/sign-in") && !path.equals("/sign-in") ? 401 : page.status();
    }

    private static String path(Route route) {
        var template = new UriTemplate(route.pattern().replace("**", "db"));
        Map<String, Object> known = Map.of(
                "id",
                game.desk().game(),
                "scenario",
                scenario,
                "seat",
                "watch",
                "side",
                "town",
                "name",
                "night-watch",
                "mail",
                UUID.randomUUID(),
                "token",
                UUID.randomUUID(),
                "requiredMetricName",
                "fieldpost.games");
        return template.expand(template.getVariableNames().stream()
                        .map(name -> known.getOrDefault(name, 1))
                        .toArray())
                .toString();
    }
}
