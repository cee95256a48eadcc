package fieldpost.server.api;

import static org.assertj.core.api.Assertions.assertThat;

import fieldpost.testing.TestServer;
import fieldpost.tiny.Patrols;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class ApiTest {
    private static final HttpClient HTTP =
            HttpClient.newBuilder().proxy(HttpClient.Builder.NO_PROXY).build();
    private static final JsonMapper JSON = new JsonMapper();
    private static final String TYPE = "Content-Type";

    private final TestServer server = TestServer.shared();
    private String game;

    @BeforeEach
    void makeGame() throws Exception {
        var made = call("POST", "/api/games/", Patrols.scenario(), TYPE, "application/yaml");
        assertThat(made.statusCode()).isEqualTo(201);
        game = "/api/games/" + json(made).get("id").asString();
    }

    @Test
    void aTurnGoesFromOrdersToMail() throws Exception {
        String anna = TestServer.address("anna");
        call("PUT", game + "/seats/watch", "{\"email\": \"" + anna + "\"}", TYPE, "application/json");
        post("/brief");
        post("/start");

        var receipt = orders(1, "walk w1 to 0402 # café\nwalk w1 to 1202");
        assertThat(json(receipt).at("/findings/0/rule").asString()).isEqualTo("stride");
        assertThat(get("/turns/1/orders/watch").body()).startsWith("walk w1 to 0402 # café\n");
        assertThat(json(get("")).at("/seats/1/ordersSent").asBoolean()).isTrue();

        post("/turns/1/resolve");
        assertProblem(get("/turns/1/reports/town"), 404, "Turn 1 has not been published.");
        assertThat(post("/turns/1/publish").statusCode()).isEqualTo(204);
        assertThat(post("/turns/1/publish").statusCode()).isEqualTo(204);

        assertThat(json(get("/turns/1/reports/town")).at("/units/0/hex").asString())
                .isEqualTo("0402");
        assertThat(server.mailTo(anna))
                .filteredOn(mail -> mail.png().isPresent())
                .hasSize(3);
        assertProblem(orders(1, ""), 409, "because turn 2 is open for orders");
    }

    @Test
    void aScriptSetsMovesAndPausesTheSchedule() throws Exception {
        String terms = "{\"timeZone\": \"Asia/Tokyo\", \"time\": \"09:00\", %s}";
        assertProblem(get("/schedule"), 404, "no schedule");
        assertProblem(putJson("/schedule", terms.formatted("\"everyDays\": 1.5")), 400, "whole number");
        assertProblem(putJson("/schedule", terms.formatted("\"weekdays\": [null]")), 400, "no weekday");
        putJson("/schedule", terms.formatted("\"weekdays\": [\"Friday\"], \"publishAfterHours\": 6"));
        assertProblem(putJson("/schedule", terms.formatted("\"everyDay\": 1")), 400, "a field “everyDay”");
        assertProblem(putJson("/schedule", terms.formatted("\"weekdays\": 1")), 400, "“weekdays” has the wrong type");
        post("/start");
        String asItIs = get("/schedule").body();
        assertThat(putJson("/schedule", asItIs).body()).isEqualTo(asItIs);

        Instant due = Instant.parse(json(get("/schedule")).get("deadline").asString());
        LocalDateTime local = LocalDateTime.ofInstant(due, ZoneId.of("Asia/Tokyo"));
        assertThat(local.getDayOfWeek() + " " + local.toLocalTime()).isEqualTo("FRIDAY 09:00");
        String later = "{\"at\": \"" + local.plusHours(1) + "\"}";
        assertThat(json(putJson("/turns/1/deadline", later)).get("deadline").asString())
                .isEqualTo(due.plusSeconds(3600).toString());
        assertProblem(putJson("/turns/2/deadline", later), 409, "turn 1 is open");
        assertProblem(putJson("/turns/1/deadline", "{\"at\": \"soon\"}"), 400, "no date and time");
        assertThat(json(post("/schedule/pause")).get("deadline").isNull()).isTrue();
        assertThat(json(post("/schedule/resume")).get("paused").asBoolean()).isFalse();
        assertThat(call("DELETE", game + "/schedule", "", "Accept", "*/*").statusCode())
                .isEqualTo(204);
        assertProblem(post("/turns/1/hold"), 409, "no schedule");
    }

    @Test
    void ifMatchGuardsOrdersAndPublishing() throws Exception {
        post("/start");
        String seen = etag(get("/turns/1/orders/watch"));
        orders(1, "walk w1 to 0202");
        assertProblem(
                call("PUT", game + "/turns/1/orders/watch", "", TYPE, "text/plain", "If-Match", seen),
                412,
                "Other orders");

        String first = etag(post("/turns/1/resolve"));
        post("/turns/1/reopen");
        String second = etag(post("/turns/1/resolve"));
        assertProblem(call("POST", game + "/turns/1/publish", "", "If-Match", first), 412, "revision 2");
        assertProblem(call("POST", game + "/turns/1/publish", "", "If-Match", "latest"), 400, "one ETag");
        assertThat(call("POST", game + "/turns/1/publish", "", "If-Match", second)
                        .statusCode())
                .isEqualTo(204);
    }

    @Test
    void ordersMayBeUtf16OrInADeclaredCharset() throws Exception {
        post("/start");

        send(authorised("PUT", game + "/turns/1/orders/watch", "walk w1 to 0202\r\n".getBytes(StandardCharsets.UTF_16))
                .header(TYPE, "text/plain"));

        assertThat(get("/turns/1/orders/watch").body()).isEqualTo("walk w1 to 0202\n");

        send(authorised("PUT", game + "/turns/1/orders/watch", "# Łódź".getBytes("ISO-8859-2"))
                .header(TYPE, "text/plain; charset=iso-8859-2"));

        assertThat(get("/turns/1/orders/watch").body()).isEqualTo("# Łódź");
    }

    @Test
    void everyFaultIsAProblemThatNamesItsCause() throws Exception {
        String misspelt = Patrols.scenario().replace("turns:", "tunrs:");
        String nul = Patrols.scenario().replace("Night Watch", "\"Night\\0\"");
        assertProblem(call("POST", "/api/games", misspelt, TYPE, "application/yaml"), 400, "Line 4");
        assertProblem(call("POST", "/api/games", nul, TYPE, "application/yaml"), 400, "NUL");
        assertProblem(call("POST", "/api/games", "#".repeat(5_000_001), TYPE, "application/yaml"), 413, "5 MB");
        assertProblem(call("POST", "/api/games", "", TYPE, "image/png"), 415, "Content-Type: application/yaml");
        assertProblem(call("POST", game + "/start", "", "Accept", "application/yaml"), 406, "application/json");
        assertThat(json(get("")).get("phase").asString()).isEqualTo("preparing");
        assertProblem(
                call("PUT", game + "/seats/watch", "{\"email\": \"anna\"}", TYPE, "application/json"), 400, "“anna”");
        assertProblem(call("PUT", game + "/seats/watch", "{}", TYPE, "application/json"), 400, "Name the player");
        assertProblem(call("PUT", game + "/seats/watch", "{", TYPE, "application/json"), 400, "not the JSON");
        assertProblem(orders(0, "#".repeat(256 * 1024 + 1)), 413, "256 KB");
        assertProblem(post("/turns/one/resolve"), 400, "“one”");
        assertProblem(get("/turns/0/orders/nobody"), 404, "no such game, seat or turn");
        assertProblem(get("/start"), 405, "GET");
        assertProblem(get("/nothing"), 404, "no such route");
    }

    @Test
    void onlyAGoodTokenGetsIn() throws Exception {
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(server.url(game)));

        assertProblem(send(request), 401, "Bearer");
        assertProblem(send(request.setHeader("Authorization", "Bearer wrong")), 401, "Bearer");
        assertThat(server.signIn(server.appointReferee()).open(game).status())
                .as("a session")
                .isEqualTo(401);
    }

    @Test
    void theDescriptionNamesEachRoutesVariablesAndBody() throws Exception {
        JsonNode paths = json(send(HttpRequest.newBuilder(URI.create(server.url("/api/openapi.json")))))
                .get("paths");

        JsonNode put = paths.get("/api/games/{id}/turns/{n}/orders/{seat}").get("put");
        assertThat(put.get("parameters").findValuesAsString("name"))
                .containsExactlyInAnyOrder("id", "n", "seat", "If-Match");
        assertThat(put.at("/requestBody/content").propertyNames()).containsExactly("text/plain");
        assertThat(paths.at("/~1api~1games/post/responses").propertyNames())
                .containsExactlyInAnyOrder("201", "default");
        assertThat(paths.findValuesAsString("operationId")).contains("getGame").allMatch(id -> id.matches("[a-zA-Z]+"));
        assertThat(paths.propertyNames()).allMatch(path -> path.matches("/api/(games|admin).*"));
    }

    private static void assertProblem(HttpResponse<String> answer, int status, String cause) {
        assertThat(answer.statusCode()).as(answer.body()).isEqualTo(status);
        assertThat(answer.headers().firstValue(TYPE).orElseThrow()).startsWith("application/problem+json");
        assertThat(json(answer).get("status").asInt()).isEqualTo(status);
        assertThat(json(answer).get("detail").asString()).contains(cause);
    }

    private HttpResponse<String> orders(int turn, String text) throws Exception {
        return call("PUT", game + "/turns/" + turn + "/orders/watch", text, TYPE, "text/plain");
    }

    private HttpResponse<String> putJson(String route, String body) throws Exception {
        return call("PUT", game + route, body, TYPE, "application/json");
    }

    private HttpResponse<String> get(String route) throws Exception {
        return call("GET", game + route, "", "Accept", "*/*");
    }

    private HttpResponse<String> post(String route) throws Exception {
        return call("POST", game + route, "", "Accept", "*/*");
    }

    private HttpResponse<String> call(String method, String path, String body, String... headers) throws Exception {
        return send(
                authorised(method, path, body.getBytes(StandardCharsets.UTF_8)).headers(headers));
    }

    private HttpRequest.Builder authorised(String method, String path, byte[] body) {
        return HttpRequest.newBuilder(URI.create(server.url(path)))
                .method(method, HttpRequest.BodyPublishers.ofByteArray(body))
                .header("Authorization", "Bearer " + TestServer.ADMIN_TOKEN);
    }

    private static HttpResponse<String> send(HttpRequest.Builder request) throws Exception {
        return HTTP.send(request.build(), HttpResponse.BodyHandlers.ofString());
    }

    private static String etag(HttpResponse<String> answer) {
        return answer.headers().firstValue("ETag").orElseThrow();
    }

    private static JsonNode json(HttpResponse<String> answer) {
        return JSON.readTree(answer.body());
    }
}
