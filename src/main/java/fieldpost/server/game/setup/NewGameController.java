package fieldpost.server.game.setup;

import fieldpost.files.TextFile;
import fieldpost.render.map.MapSheet;
import fieldpost.server.Refusal;
import fieldpost.server.account.Visitor;
import fieldpost.server.game.RefereeAccess;
import fieldpost.server.web.RefusalAdvice;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseBody;
import org.springframework.web.multipart.MultipartFile;
import org.springframework.web.servlet.ModelAndView;

@Controller
@RequestMapping("/games/new")
public record NewGameController(GameSetupService games, BundledScenarios bundledScenarios) {

    @GetMapping
    public ModelAndView form(@AuthenticationPrincipal Visitor visitor) {
        games.referee(visitor);
        return new ModelAndView("referee/new-game").addObject("shelf", bundledScenarios.all());
    }

    @GetMapping(path = "/bundled/{name}/map.svg", produces = "image/svg+xml;charset=UTF-8")
    @ResponseBody
    String ground(@PathVariable String name) {
        return MapSheet.of(bundledScenarios.named(name).scenario().map()).ground();
    }

    @PostMapping("/bundled/{name}")
    ModelAndView fromShelf(@AuthenticationPrincipal Visitor visitor, @PathVariable String name) {
        return onToRules(games.create(visitor, bundledScenarios.named(name).text()));
    }

    /** A faulty file comes back in the text box, to be mended there. */
    @PostMapping
    ModelAndView fromFile(
            @AuthenticationPrincipal Visitor visitor,
            @RequestParam(required = false) @Nullable MultipartFile file,
            @RequestParam(defaultValue = "") String text)
            throws IOException {
        games.referee(visitor);
        String scenario = file == null || file.isEmpty() ? text : TextFile.decode(file.getBytes());
        try {
            if (scenario.isBlank()) {
                throw Refusal.faulty("Choose a scenario file, or paste its text.");
            }
            return onToRules(games.create(visitor, scenario));
        } catch (Refusal refusal) {
            return RefusalAdvice.shownOn(form(visitor), refusal).addObject("text", scenario);
        }
    }

    private static ModelAndView onToRules(RefereeAccess desk) {
        return new ModelAndView("redirect:" + desk.path() + "/house-rules");
    }
}
