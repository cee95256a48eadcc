package fieldpost.server.editor.map;

import fieldpost.engine.map.HexMap;
import fieldpost.render.map.MapSheet;
import fieldpost.server.Refusal;
import fieldpost.server.editor.library.ScenarioAccess;
import fieldpost.server.editor.library.ScenarioLibraryService;
import fieldpost.server.editor.library.StoredScenario;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import org.springframework.http.CacheControl;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;

/** The ground of a scenario as it stands, for the maps of the editor's pages. */
@Controller
record GroundImageController(ScenarioLibraryService library) {

    /** A browser may keep it if it asked for the present stamp, since the next edit changes the address. */
    @GetMapping("/scenarios/{scenario}/ground.svg")
    ResponseEntity<byte[]> ground(ScenarioAccess access, @RequestParam(defaultValue = "-1") int stamp) {
        StoredScenario work = library.read(access);
        HexMap map = Refusal.unlessSound("The map cannot be read. ", work.draft()::map);
        return ResponseEntity.ok()
                .contentType(MediaType.valueOf("image/svg+xml"))
                .cacheControl(
                        stamp == work.stamp()
                                ? CacheControl.maxAge(Duration.ofDays(1)).cachePrivate()
                                : CacheControl.noStore())
                .body(MapSheet.of(map).ground().getBytes(StandardCharsets.UTF_8));
    }
}
