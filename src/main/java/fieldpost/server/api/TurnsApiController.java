package fieldpost.server.api;

import fieldpost.engine.view.Report;
import fieldpost.files.json.FindingsJson;
import fieldpost.files.json.SideJson;
import fieldpost.server.Refusal;
import fieldpost.server.game.RefereeAccess;
import fieldpost.server.game.SeatAccess;
import fieldpost.server.game.SeatOrders;
import fieldpost.server.game.command.CommanderService;
import fieldpost.server.game.command.OrdersReceipt;
import fieldpost.server.game.turns.TurnService;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.OptionalInt;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/games/{id}/turns/{n}")
@Tag(name = "Turns")
record TurnsApiController(CommanderService commands, TurnService turns) {
    private static final MediaType TEXT = new MediaType(MediaType.TEXT_PLAIN, StandardCharsets.UTF_8);

    record Revision(int turn, int revision) {}

    @PutMapping(path = "/orders/{seat}", consumes = MediaType.TEXT_PLAIN_VALUE)
    @Operation(
            summary = "Replace a seat's orders",
            description = "Orders for a turn that is not open get 409 and are kept as a draft."
                    + " If-Match may name the ETag of the orders that these replace.")
    @RawBody(MediaType.TEXT_PLAIN_VALUE)
    @ReturnsETag
    ResponseEntity<FindingsJson> sendOrders(
            SeatAccess access,
            @PathVariable int n,
            @RequestHeader(name = HttpHeaders.IF_MATCH, defaultValue = "*") String ifMatch,
            HttpServletRequest request)
            throws IOException {
        String text = LimitedBody.text(request, CommanderService.LONGEST_ORDERS, "Orders may be 256 KB long.");
        OrdersReceipt receipt = commands.submit(access, n, text, numberIn(ifMatch));
        if (receipt instanceof OrdersReceipt.Accepted accepted) {
            return ResponseEntity.ok()
                    .eTag(String.valueOf(accepted.version()))
                    .contentType(MediaType.APPLICATION_JSON)
                    .body(FindingsJson.of(accepted.findings()));
        }
        var refused = (OrdersReceipt.Refused) receipt;
        throw new Refusal(refused.cause(), refused.message());
    }

    @GetMapping("/orders/{seat}")
    @Operation(summary = "The text of a seat's orders")
    @ApiResponse(
            responseCode = "200",
            content = @Content(mediaType = MediaType.TEXT_PLAIN_VALUE, schema = @Schema(type = "string")))
    @ReturnsETag
    ResponseEntity<String> getOrders(SeatAccess access, @PathVariable int n) {
        SeatOrders orders = commands.orders(access, n);
        return ResponseEntity.ok()
                .eTag(String.valueOf(orders.version()))
                .contentType(TEXT)
                .body(orders.text());
    }

    @PostMapping(path = "/resolve", produces = MediaType.APPLICATION_JSON_VALUE)
    @Operation(summary = "Close the turn and make the referee's draft", description = "Sends nothing.")
    @ReturnsETag
    ResponseEntity<Revision> resolveTurn(RefereeAccess desk, @PathVariable int n) {
        int revision = turns.resolve(desk, n);
        return ResponseEntity.ok().eTag(String.valueOf(revision)).body(new Revision(n, revision));
    }

    @PostMapping("/reopen")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(summary = "Discard the draft and take orders again")
    void reopenTurn(RefereeAccess desk, @PathVariable int n) {
        turns.reopen(desk, n);
    }

    @PostMapping("/publish")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(
            summary = "Make the draft final and mail it",
            description = "If-Match may name the revision that was reviewed. A repeat changes and sends nothing.")
    void publishTurn(
            RefereeAccess desk,
            @PathVariable int n,
            @RequestHeader(name = HttpHeaders.IF_MATCH, defaultValue = "*") String ifMatch) {
        turns.publish(desk, n, numberIn(ifMatch));
    }

    @GetMapping("/reports/{side}")
    @Operation(summary = "All that a side was told", description = "404 until the turn is published.")
    ResponseEntity<SideJson> getReport(SeatAccess access, @PathVariable int n) {
        Report report = commands.report(access, n)
                .orElseThrow(() -> new Refusal(Refusal.Kind.NOT_FOUND, "Turn " + n + " has not been published."));
        return ResponseEntity.ok()
                .contentType(MediaType.APPLICATION_JSON)
                .body(SideJson.of(report, commands.map(access).grid()));
    }

    private static OptionalInt numberIn(String ifMatch) {
        if (ifMatch.equals("*")) {
            return OptionalInt.empty();
        }
        if (!ifMatch.matches("\"?\\d{1,9}\"?")) {
            throw Refusal.faulty("If-Match takes one ETag as this API gave it, such as \"2\".");
        }
        return OptionalInt.of(Integer.parseInt(ifMatch.replace("\"", "")));
    }
}
