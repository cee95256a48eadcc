package fieldpost.server.archives;

import fieldpost.server.Refusal;
import fieldpost.server.account.Visitor;
import fieldpost.server.campaign.StandingsService;
import fieldpost.server.game.RefereeAccess;
import fieldpost.server.game.seats.SeatingService;
import fieldpost.server.game.setup.NewGameController;
import fieldpost.server.game.turns.RefereeViewService;
import fieldpost.server.web.Download;
import fieldpost.server.web.Redirects;
import fieldpost.server.web.RefusalAdvice;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseEntity;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.multipart.MultipartFile;
import org.springframework.web.servlet.ModelAndView;

/** A game out to a file and back in, and the confirming of its seats. */
@Controller
record ArchiveController(
        GameExportService exports,
        CampaignArchiveService archives,
        StandingsService standings,
        SeatingService seating,
        RefereeViewService refereeView,
        NewGameController newGame) {

    @GetMapping("/games/{id}/desk/export")
    ResponseEntity<byte[]> export(RefereeAccess desk) {
        return GameArchiveFile.download(refereeView.progress(desk), exports.archive(desk));
    }

    @GetMapping("/games/{id}/desk/campaign/export")
    ResponseEntity<byte[]> exportCampaign(RefereeAccess desk) {
        byte[] archive = archives.archive(desk);
        return Download.of(
                standings.campaignPosition(desk.game()).orElseThrow().campaign(), "zip", "application/zip", archive);
    }

    @PostMapping("/games/new/import")
    ModelAndView restore(
            @AuthenticationPrincipal Visitor visitor, @RequestParam(required = false) @Nullable MultipartFile archive)
            throws IOException {
        try {
            RefereeAccess desk = archives.restore(visitor, archive == null ? new byte[0] : archive.getBytes());
            return Redirects.withNews(desk.path(), "The game is imported.");
        } catch (Refusal refusal) {
            return RefusalAdvice.shownOn(newGame.form(visitor), refusal).addObject("importing", true);
        }
    }

    @PostMapping("/games/{id}/desk/confirm")
    ModelAndView confirm(RefereeAccess desk) {
        seating.confirm(desk);
        return Redirects.withNews(desk.path(), "Each player is invited back, and is sent his latest report.");
    }
}
