package fieldpost.server.editor.map;

import fieldpost.engine.scenario.ScenarioFault;
import fieldpost.server.Refusal;
import fieldpost.server.editor.backdrop.Backdrop;
import fieldpost.server.editor.backdrop.Scan;
import fieldpost.server.editor.backdrop.ScanRepository;
import fieldpost.server.editor.backdrop.ScanService;
import fieldpost.server.editor.library.ScenarioAccess;
import fieldpost.server.web.RefusalAdvice;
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
record BackdropController(MapTab tab, ScanService scans, ScanRepository pictures) {
    /** Of a hex. */
    private static final double NUDGE = 0.05;

    private static final int PINS = 4;

    /** A name stands for one picture for good, so a browser may keep it. */
    @GetMapping
    ResponseEntity<byte[]> picture(ScenarioAccess access, @RequestParam String picture) {
        Scan scan = pictures.find(access, picture)
                .orElseThrow(() -> new Refusal(Refusal.Kind.NOT_FOUND, "The scenario has no such picture."));
        return ResponseEntity.ok()
                .contentType(MediaType.IMAGE_JPEG)
                .cacheControl(CacheControl.maxAge(Duration.ofDays(1)).cachePrivate())
                .body(scan.jpeg());
    }

    @PostMapping
    ModelAndView upload(ScenarioAccess access, @RequestParam(required = false) @Nullable MultipartFile file)
            throws IOException {
        try {
            scans.lay(access, Scan.of(file == null ? new byte[0] : file.getBytes()));
            return new ModelAndView("redirect:" + access.path() + "/map#backdrop");
        } catch (Refusal refusal) {
            return RefusalAdvice.shownOn(tab.page(access), refusal);
        }
    }

    @PostMapping("/pins")
    ModelAndView pins(ScenarioAccess access, @RequestParam Map<String, String> form) {
        return edit(access, form, "line up the picture", (draft, backdrop) -> {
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
    ModelAndView nudge(ScenarioAccess access, @RequestParam Map<String, String> form) {
        return edit(access, form, "nudge the picture", (draft, backdrop) -> switch (form.getOrDefault("toward", "")) {
            case "left" -> backdrop.nudged(-NUDGE, 0);
            case "right" -> backdrop.nudged(NUDGE, 0);
            case "up" -> backdrop.nudged(0, -NUDGE);
            case "down" -> backdrop.nudged(0, NUDGE);
            default -> throw new ScenarioFault("Nudge it left, right, up or down.");
        });
    }

    @PostMapping("/look")
    ModelAndView look(ScenarioAccess access, @RequestParam Map<String, String> form) {
        return edit(
                access,
                form,
                "change how the picture is shown",
                (draft, backdrop) ->
                        backdrop.seen(MapTab.field(form, "opacity").number(0, 100), form.containsKey("shown")));
    }

    @PostMapping("/remove")
    ModelAndView remove(ScenarioAccess access, @RequestParam Map<String, String> form) {
        return tab.edit(
                access, form, "remove the picture", draft -> MapEditResult.of(Backdrop.removedFrom(draft.file())));
    }

    private ModelAndView edit(
            ScenarioAccess access,
            Map<String, String> form,
            String words,
            BiFunction<MapDraft, Backdrop, Backdrop> change) {
        return tab.edit(access, form, words, draft -> {
            Backdrop backdrop =
                    Backdrop.of(draft.file()).orElseThrow(() -> new ScenarioFault("Upload a picture first."));
            return MapEditResult.of(change.apply(draft, backdrop).writtenInto(draft.file()));
        });
    }
}
