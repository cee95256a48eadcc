package fieldpost.server.api;

import fieldpost.server.account.Visitor;
import fieldpost.server.archives.CampaignArchiveService;
import fieldpost.server.archives.GameArchiveFile;
import fieldpost.server.archives.GameExportService;
import fieldpost.server.archives.GameImportService;
import fieldpost.server.game.RefereeAccess;
import fieldpost.server.game.seats.SeatingService;
import fieldpost.server.game.turns.RefereeViewService;
import fieldpost.server.web.Download;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.io.IOException;
import java.io.InputStream;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/games")
@Tag(name = "Archives")
record ArchivesApiController(
        GameExportService exports,
        CampaignArchiveService archives,
        SeatingService seating,
        RefereeViewService refereeView) {
    private static final String ZIP = "application/zip";

    @GetMapping("/{id}/export")
    @Operation(summary = "The whole game as a zip: the truth, the seed and pending orders, but no tokens")
    @ApiResponse(
            responseCode = "200",
            content = @Content(mediaType = ZIP, schema = @Schema(type = "string", format = "binary")))
    ResponseEntity<byte[]> exportGame(RefereeAccess desk) {
        return GameArchiveFile.download(refereeView.progress(desk), exports.archive(desk));
    }

    @GetMapping("/{id}/campaign/export")
    @Operation(summary = "The game's whole campaign as a zip, with the archives of all its games")
    @ApiResponse(
            responseCode = "200",
            content = @Content(mediaType = ZIP, schema = @Schema(type = "string", format = "binary")))
    ResponseEntity<byte[]> exportCampaign(RefereeAccess desk) {
        return Download.of("campaign", "zip", ZIP, archives.archive(desk));
    }

    @PostMapping(
            path = "/import",
            consumes = {ZIP, "application/x-zip-compressed", MediaType.APPLICATION_OCTET_STREAM_VALUE},
            produces = MediaType.APPLICATION_JSON_VALUE)
    @ResponseStatus(HttpStatus.CREATED)
    @Operation(
            summary = "Make a new game or campaign of an export, with its deadlines paused and its seats unconfirmed")
    @RawBody(ZIP)
    ResponseEntity<GamesApiController.NewGame> importGame(@AuthenticationPrincipal Visitor visitor, InputStream body)
            throws IOException {
        return GamesApiController.NewGame.at(archives.restore(
                visitor, LimitedBody.bytes(body, GameImportService.LONGEST, GameImportService.IF_LONGER)));
    }

    @PostMapping("/{id}/confirm")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(summary = "Invite back everyone who held a seat of an imported game")
    void confirmSeats(RefereeAccess desk) {
        seating.confirm(desk);
    }
}
