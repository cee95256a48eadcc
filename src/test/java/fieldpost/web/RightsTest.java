package fieldpost.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fieldpost.account.Visitor;
import fieldpost.game.Admission;
import fieldpost.game.Chair;
import fieldpost.game.Desk;
import fieldpost.game.Hindsight;
import fieldpost.game.Refusal;
import fieldpost.game.RulesInForce;
import fieldpost.testing.Person;
import fieldpost.testing.TestGame;
import fieldpost.testing.TestServer;
import fieldpost.testing.WebPage;
import fieldpost.tiny.Patrols;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.springframework.web.bind.annotation.RequestMethod;
import org.springframework.web.servlet.mvc.method.annotation.RequestMappingHandlerMapping;
import org.springframework.web.util.UriTemplate;

/** Tries every route of a game that Spring knows, so a new route is tried without being listed here. */
class RightsTest {
    private static final TestServer SERVER = TestServer.shared();
    private static TestGame game;
    private static Person teamMate;
    private static Person enemy;
    private static Person otherReferee;

    record Route(RequestMethod method, String pattern, List<Class<?>> parameters) {
        @Override
        public String toString() {
            return method + " " + pattern;
        }
    }

    @BeforeAll
    static void seatEveryone() {
        game = TestGame.nightWatch();
        game.invite("watch");
        teamMate = game.seat("town");
        enemy = game.seat("smugglers");
        otherReferee = TestGame.nightWatch().signInReferee();
        game.start().resolve().publish();
    }

    static Stream<Route> gameRoutes() {
        return SERVER
                .bean("requestMappingHandlerMapping", RequestMappingHandlerMapping.class)
                .getHandlerMethods()
                .entrySet()
                .stream()
                .flatMap(entry -> entry.getKey().getPatternValues().stream()
                        .map(pattern -> new Route(
                                entry.getKey().getMethodsCondition().getMethods().stream()
                                        .findFirst()
                                        .orElse(RequestMethod.GET),
                                pattern,
                                List.of(entry.getValue().getMethod().getParameterTypes()))))
                .filter(route -> route.pattern().matches("(/api)?/games/\\{.*"));
    }

    static Stream<Route> pages() {
        return gameRoutes().filter(route -> route.pattern().startsWith("/games"));
    }

    @ParameterizedTest
    @MethodSource("gameRoutes")
    void everyRouteDemandsAProofOfRight(Route route) {
        assertThat(route.parameters()).containsAnyOf(Chair.class, Desk.class, RulesInForce.class, Hindsight.class);
    }

    @ParameterizedTest
    @MethodSource("pages")
    void aPageIsShutToAllButItsOwnPeople(Route route) {
        assertThat(visit(SERVER.stranger(), route).path()).isEqualTo("/sign-in");
        assertThat(visit(otherReferee, route).status())
                .as("another game's referee")
                .isEqualTo(404);
        if (route.pattern().matches(".*/(desk|seats)\\b.*")) {
            assertThat(visit(enemy, route).status()).as("an enemy").isEqualTo(404);
            assertThat(visit(teamMate, route).status()).as("a team-mate").isEqualTo(404);
        }
    }

    @Test
    void aPlayerHasAChairOnHisOwnSideOnly() {
        var other = TestGame.nightWatch();
        Visitor anna = other.visitor(other.invite("watch"));
        Admission admission = SERVER.bean(Admission.class);

        assertThat(admission
                        .chairOnSide(anna, other.desk().game(), "town")
                        .seat()
                        .id())
                .isEqualTo("watch");
        assertThatThrownBy(() -> admission.chairOnSide(anna, other.desk().game(), "coast"))
                .isInstanceOf(Refusal.class);
    }

    @Test
    void aPlayerCannotStartAGame() {
        assertThat(enemy.open("/games/new").text()).contains("Only a referee can start a game.");
        assertThat(enemy.post("/games/new/bundled/night-watch", Map.of()).status())
                .isEqualTo(403);
        assertThat(enemy.post("/games/new", Map.of("text", Patrols.scenario())).status())
                .isEqualTo(403);
    }

    private static WebPage visit(Person person, Route route) {
        var template = new UriTemplate(route.pattern());
        Map<String, Object> known = Map.of("id", game.desk().game(), "seat", "watch", "mail", UUID.randomUUID());
        String path = template.expand(template.getVariableNames().stream()
                        .map(name -> known.getOrDefault(name, 1))
                        .toArray())
                .toString();
        return route.method() == RequestMethod.GET ? person.open(path) : person.post(path, Map.of());
    }
}
