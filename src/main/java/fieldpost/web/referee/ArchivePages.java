package fieldpost.web.referee;

import fieldpost.account.Visitor;
import fieldpost.game.Desk;
import fieldpost.game.Refusal;
import fieldpost.game.archives.CampaignArchiveService;
import fieldpost.game.archives.Exports;
import fieldpost.game.seats.Seating;
import fieldpost.game.turns.Overview;
import fieldpost.web.Download;
import fieldpost.web.Refusals;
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
import org.springframework.web.servlet.mvc.support.RedirectAttributes;

/** A game out to a file and back in, and the confirming of its seats. */
@Controller
final class ArchivePages {
    private final Exports exports;
    private final CampaignArchiveService imports;
    private final Seating seating;
    private final Overview overview;
    private final NewGamePages newGame;

    ArchivePages(
            Exports exports, CampaignArchiveService imports, Seating seating, Overview overview, NewGamePages newGame) {
        this.exports = exports;
        this.imports = imports;
        this.seating = seating;
        this.overview = overview;
        this.newGame = newGame;
    }

    @GetMapping("/games/{id}/desk/export")
    ResponseEntity<byte[]> export(Desk desk) {
        return Download.ofArchive(overview.progress(desk), exports.archive(desk));
    }

    @PostMapping("/games/new/import")
    ModelAndView restore(
            @AuthenticationPrincipal Visitor visitor,
            @RequestParam(required = false) @Nullable MultipartFile archive,
            RedirectAttributes next)
            throws IOException {
        try {
            Desk desk = imports.restore(visitor, archive == null ? new byte[0] : archive.getBytes());
            return DeskFrame.onTo(desk.path(), next, "The game is imported.");
        } catch (Refusal refusal) {
            return Refusals.shownOn(newGame.form(visitor), refusal).addObject("importing", true);
        }
    }

    @PostMapping("/games/{id}/desk/confirm")
    ModelAndView confirm(Desk desk, RedirectAttributes next) {
        seating.confirm(desk);
        return DeskFrame.onTo(desk.path(), next, "Each player is invited back, and is sent his latest report.");
    }
}
