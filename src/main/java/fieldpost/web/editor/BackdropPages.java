package fieldpost.web.editor;

import fieldpost.backdrop.Backdrop;
import fieldpost.backdrop.Scan;
import fieldpost.backdrop.Scans;
import fieldpost.cartography.MapDraft;
import fieldpost.cartography.Redrawn;
import fieldpost.engine.ScenarioFault;
import fieldpost.game.Refusal;
import fieldpost.library.Authorship;
import fieldpost.web.Refusals;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.springframework.http.CacheControl;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.multipart.MultipartFile;
import org.springframework.web.servlet.ModelAndView;

/** Lays a scan or photograph under a scenario's map, and lines it up. */
@Controller
@RequestMapping("/scenarios/{scenario}/backdrop")
final class BackdropPages {
    /** Of a hex. */
    private static final double NUDGE = 0.05;

    private static final int PINS = 4;

    private final MapTab tab;
    private final Scans scans;

    BackdropPages(MapTab tab, Scans scans) {
        this.tab = tab;
        this.scans = scans;
    }

    /** A name stands for one picture for good, so a browser may keep it. */
    @GetMapping
    ResponseEntity<byte[]> picture(Authorship authorship, @RequestParam String picture) {
        Scan scan = scans.find(authorship, picture)
                .orElseThrow(() -> new Refusal(Refusal.Kind.NOT_FOUND, "The scenario has no such picture."));
        return ResponseEntity.ok()
                .contentType(MediaType.IMAGE_JPEG)
                .cacheControl(CacheControl.maxAge(Duration.ofDays(1)).cachePrivate())
                .body(scan.jpeg());
    }

    @PostMapping
    ModelAndView upload(Authorship authorship, @RequestParam(required = false) @Nullable MultipartFile file)
            throws IOException {
        try {
            scans.lay(authorship, Scan.of(file == null ? new byte[0] : file.getBytes()));
            return new ModelAndView("redirect:" + authorship.path() + "/map#backdrop");
        } catch (Refusal refusal) {
            return Refusals.shownOn(tab.page(authorship), refusal);
        }
    }

    @PostMapping("/pins")
    ModelAndView pins(Authorship authorship, @RequestParam Map<String, String> form) {
        return edit(authorship, form, "line up the picture", (draft, backdrop) -> {
            List<Backdrop.Pin> pins = IntStream.range(0, PINS)
                    .filter(i -> !(form.getOrDefault("across" + i, "") + form.getOrDefault("down" + i, "")).isBlank())
                    .mapToObj(i -> new Backdrop.Pin(
                            draft.hex(form.getOrDefault("hex" + i, "")),
                            Backdrop.Pin.share(form.getOrDefault("across" + i, "")),
                            Backdrop.Pin.share(form.getOrDefault("down" + i, ""))))
                    .toList();
            if (pins.isEmpty()) {
                throw new ScenarioFault("Click the centres of three or four hexes in the picture first.");
            }
            return backdrop.pinned(pins);
        });
    }

    @PostMapping("/nudge")
    ModelAndView nudge(Authorship authorship, @RequestParam Map<String, String> form) {
        return edit(
                authorship, form, "nudge the picture", (draft, backdrop) -> switch (form.getOrDefault("toward", "")) {
                    case "left" -> backdrop.nudged(-NUDGE, 0);
                    case "right" -> backdrop.nudged(NUDGE, 0);
                    case "up" -> backdrop.nudged(0, -NUDGE);
                    case "down" -> backdrop.nudged(0, NUDGE);
                    default -> throw new ScenarioFault("Nudge it left, right, up or down.");
                });
    }

    @PostMapping("/look")
    ModelAndView look(Authorship authorship, @RequestParam Map<String, String> form) {
        return edit(
                authorship,
                form,
                "change how the picture is shown",
                (draft, backdrop) ->
                        backdrop.seen(MapTab.field(form, "opacity").number(0, 100), form.containsKey("shown")));
    }

    @PostMapping("/remove")
    ModelAndView remove(Authorship authorship, @RequestParam Map<String, String> form) {
        return tab.edit(
                authorship, form, "remove the picture", draft -> Redrawn.of(Backdrop.removedFrom(draft.file())));
    }

    private ModelAndView edit(
            Authorship authorship,
            Map<String, String> form,
            String words,
            BiFunction<MapDraft, Backdrop, Backdrop> change) {
        return tab.edit(authorship, form, words, draft -> {
            Backdrop backdrop =
                    Backdrop.of(draft.file()).orElseThrow(() -> new ScenarioFault("Upload a picture first."));
            return Redrawn.of(change.apply(draft, backdrop).writtenInto(draft.file()));
        });
    }
}
