package fieldpost.server;

import static org.assertj.core.api.Assertions.assertThat;

import fieldpost.server.game.letters.MessageService;
import fieldpost.testing.Person;
import fieldpost.testing.ReceivedMail;
import fieldpost.testing.Rehearsing;
import fieldpost.testing.TestGame;
import fieldpost.testing.TestServer;
import fieldpost.testing.TwoBattalions;
import fieldpost.testing.WebPage;
import fieldpost.tiny.Patrols;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.json.JsonMapper;

/** The twin-world test at the server's edge: every page, picture, letter and answer that one player can get. */
class TwinGamesTest {
    private static final String MARKER = "zzmarker";
    private static final HttpClient HTTP =
            HttpClient.newBuilder().proxy(HttpClient.Builder.NO_PROXY).build();

    private final TestServer server = TestServer.shared();

    @Test
    void nothingThatAPlayerGetsDependsOnAnEnemyHeHasNotSeen() {
        Map<String, String> plain = allThatTheWatchGets(Patrols.scenario(), game -> {});
        Map<String, String> twin = allThatTheWatchGets(withAnotherSmuggler("1204"), game -> {
            game.invite("coast");
            server.bean(MessageService.class).send(game.desk(), "side:coast", MARKER);
            server.bean(MessageService.class).send(game.access("smugglers"), "side:coast", MARKER);
            server.bean(MessageService.class).send(game.access("smugglers"), "referee", MARKER);
            game.order("smugglers", "walk " + MARKER + " to 1201").order("smugglers", "walk s1 to 1104 # " + MARKER);
        });

        assertThat(plain.keySet())
                .contains(
                        "/games/GAME/seats/watch/orders",
                        "/games/GAME/seats/watch/messages",
                        "/games/GAME/rules",
                        "mail 3");
        assertThat(twin).isEqualTo(plain);
    }

    @Test
    void anEnemyInSightChangesPagesAndMailButKeepsHisName() {
        Map<String, String> plain = allThatTheWatchGets(Patrols.scenario(), game -> {});
        Map<String, String> twin = allThatTheWatchGets(withAnotherSmuggler("0303"), game -> {});

        assertThat(twin.get("/games/GAME/seats/watch")).isNotEqualTo(plain.get("/games/GAME/seats/watch"));
        assertThat(twin.get("mail 3")).isNotEqualTo(plain.get("mail 3"));
        assertThat(twin.values()).noneMatch(text -> text.contains(MARKER));
    }

    @Test
    void norDoesAnythingThatTheApiSaysForHisSeat() throws Exception {
        List<String> plain = allThatTheApiTellsTheWatch(Patrols.scenario(), "");

        assertThat(allThatTheApiTellsTheWatch(withAnotherSmuggler("1204"), "walk " + MARKER + " to 1201"))
                .isEqualTo(plain);
        assertThat(allThatTheApiTellsTheWatch(withAnotherSmuggler("0303"), ""))
                .isNotEqualTo(plain)
                .noneMatch(answer -> answer.contains(MARKER));
    }

    @Test
    void norDoTheStaffsAnswersOnTheMap() {
        String plain = TwoBattalions.scenario();
        String unit = "          - {id: c1,";
        String another = "          - {id: " + MARKER + ", type: rifle-platoon, hex: %s}\n" + unit;
        List<String> answers = allThatTheStaffAnswers(plain);

        assertThat(String.join("", answers)).contains("asks to pass through", "In sight of", "Moves up to");
        // In the wood, it lies under the shells and beside the air strike.
        assertThat(allThatTheStaffAnswers(plain.replace(unit, another.formatted("0909"))))
                .isEqualTo(answers);
        assertThat(allThatTheStaffAnswers(plain.replace(unit, another.formatted("0306"))))
                .isNotEqualTo(answers);
    }

    @Test
    void norDoesARehearsal() {
        String plain = TwoBattalions.scenario();
        String unit = "          - {id: c1,";
        String another = "          - {id: " + MARKER + ", type: %s, hex: %s}\n" + unit;
        String twin = plain.replace(unit, another.formatted(MARKER, "0909"))
                        .replace("base: 1805", "base: 1801\n    sorties: 5\n    batteries: [{id: " + MARKER + "-guns}]")
                        .replace("Hold the village", MARKER)
                        .replace("fire within 3", "fire free")
                + "\nunit-types:\n  " + MARKER + ": {kind: infantry, steps: 9, firepower: 20, range: 9, mp: 6}\n";
        List<String> shown = allOfARehearsal(plain);

        assertThat(shown.get(0)).contains("Played 4 times", "Steps that you lose");
        assertThat(allOfARehearsal(twin)).isEqualTo(shown);
        assertThat(allOfARehearsal(plain.replace(unit, another.formatted("rifle-platoon", "0306"))))
                .isNotEqualTo(shown)
                .noneMatch(text -> text.contains(MARKER));
    }

    /** Its pages, and what is stored for it. Each game has a seed of its own. */
    private List<String> allOfARehearsal(String scenario) {
        TestGame game = TestGame.of(server, scenario);
        Person player = game.seat("first");
        game.brief().order("second", TwoBattalions.SOUTH);
        WebPage page = Rehearsing.finished(
                player,
                player.open(game.path("/seats/first/rehearsal"))
                        .fill("hex-0", "0706")
                        .fill("strength-0", "15")
                        .fill("runs", "4")
                        .press("Rehearse"));
        String stored = server.sql()
                .sql("select input::text || tally::text from job where game_id = ?")
                .param(game.desk().game())
                .query(String.class)
                .single();
        return Stream.of(
                        page.select("main").outerHtml(),
                        player.open(page.path() + "?turn=2").select("main").outerHtml(),
                        stored)
                .map(text -> text.replace(game.desk().game().toString(), "GAME")
                        .replaceAll("name=\"_csrf\" value=\"[^\"]*\"", ""))
                .toList();
    }

    private List<String> allThatTheStaffAnswers(String scenario) {
        TestGame game = TestGame.of(server, scenario).brief();
        game.order("first", TwoBattalions.NORTH)
                .order("second", TwoBattalions.SOUTH)
                .start();
        game.order("second", "artillery y 0909 he\nair z 1009 1 area");
        Person referee = game.signInReferee();
        List<WebPage> pages = new ArrayList<>();
        for (String question : List.of("survey?unit=b2", "survey?unit=mortar1", "sight?hex=0909", "orders")) {
            pages.add(referee.open(game.path("/seats/first/" + question)));
        }
        Map.of(
                        "first",
                        "artillery x 0706 he\nair w 0207 1 area\nunit a1 move 0909",
                        "blue",
                        "priority artillery second")
                .entrySet()
                .stream()
                .sorted(Map.Entry.comparingByKey())
                .forEach(draft -> pages.add(referee.post(
                        game.path("/seats/" + draft.getKey() + "/orders/check"),
                        Map.of("turn", "1", "version", "0", "text", draft.getValue()))));
        pages.add(pages.get(3).press("Agree"));
        assertThat(pages).allMatch(page -> page.status() == 200);
        assertThat(referee.open(game.path("/seats/first/survey?unit=" + MARKER)).status())
                .isEqualTo(404);
        return pages.stream()
                .map(page -> page.select("main").isEmpty()
                        ? page.source()
                        : page.select("main").outerHtml())
                .map(text -> text.replace(game.desk().game().toString(), "GAME")
                        .replaceAll("name=\"_csrf\" value=\"[^\"]*\"", ""))
                .toList();
    }

    private List<String> allThatTheApiTellsTheWatch(String scenario, String enemyOrders) throws Exception {
        String game = "/"
                + new JsonMapper().readTree(api("POST", "", scenario)).get("id").asString();
        api("POST", game + "/start", "");
        api("PUT", game + "/turns/1/orders/smugglers", enemyOrders);
        String findings = api("PUT", game + "/turns/1/orders/watch", "walk w1 to 0202\nwalk w1 to 1204");
        api("POST", game + "/turns/1/resolve", "");
        api("POST", game + "/turns/1/publish", "");
        return List.of(
                findings,
                api("GET", game + "/turns/1/orders/watch", ""),
                api("GET", game + "/turns/0/reports/town", ""),
                api("GET", game + "/turns/1/reports/town", ""));
    }

    private String api(String method, String route, String body) throws Exception {
        HttpRequest request = HttpRequest.newBuilder(URI.create(server.url("/api/games" + route)))
                .method(method, HttpRequest.BodyPublishers.ofString(body))
                .header("Authorization", "Bearer " + TestServer.ADMIN_TOKEN)
                .header("Content-Type", "text/plain")
                .build();
        HttpResponse<String> answer = HTTP.send(request, HttpResponse.BodyHandlers.ofString());
        assertThat(answer.statusCode()).as(route).isBetween(200, 204);
        return answer.body();
    }

    private static String withAnotherSmuggler(String hex) {
        return Patrols.scenario().replace("{id: s1,", "{id: " + MARKER + ", hex: " + hex + "}, {id: s1,");
    }

    private Map<String, String> allThatTheWatchGets(String scenario, Consumer<TestGame> enemy) {
        var game = TestGame.of(server, scenario);
        String address = game.invite("watch");
        Person player = server.stranger();
        player.open(server.lastMailTo(address).signInPath()).press("Take my seat");
        game.brief().start();
        enemy.accept(game);
        game.order("watch", "walk w1 to 0202").resolve().publish();
        enemy.accept(game);

        Map<String, String> seen = crawl(player);
        List<ReceivedMail> mail = server.mailTo(address);
        // The invitation holds only what differs by design: a token, and the seed's hash.
        for (int i = 1; i < mail.size(); i++) {
            ReceivedMail letter = mail.get(i);
            seen.put(
                    "mail " + i,
                    letter.subject()
                            + letter.plain()
                            + letter.html()
                            + Arrays.hashCode(letter.png().orElseThrow()));
        }
        Map<String, String> comparable = new TreeMap<>();
        String id = game.desk().game().toString();
        seen.forEach((where, text) -> comparable.put(
                where.replace(id, "GAME"),
                text.replace(id, "GAME").replace(address, "PLAYER").replaceAll("name=\"_csrf\" value=\"[^\"]*\"", "")));
        return comparable;
    }

    private static Map<String, String> crawl(Person player) {
        Map<String, String> pages = new HashMap<>();
        Deque<String> ahead = new ArrayDeque<>(List.of("/"));
        while (!ahead.isEmpty()) {
            String path = ahead.pop();
            if (!pages.containsKey(path)) {
                WebPage page = player.open(path);
                assertThat(page.status()).as(path).isEqualTo(200);
                pages.put(path, page.source());
                page.select("a[href^=/games/]")
                        .forEach(link -> ahead.add(link.attr("href").replaceFirst("#.*", "")));
                page.select("img[src^=/games/]").forEach(image -> ahead.add(image.attr("src")));
            }
        }
        return pages;
    }
}
