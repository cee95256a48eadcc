package fieldpost.server.campaign;

import fieldpost.engine.RuleSystems;
import fieldpost.engine.scenario.ScenarioFault;
import fieldpost.files.TextFile;
import fieldpost.server.Refusal;
import fieldpost.server.account.Visitor;
import fieldpost.server.campaign.rules.CampaignFile;
import fieldpost.server.editor.backdrop.ScanService;
import fieldpost.server.editor.library.ScenarioLibraryService;
import fieldpost.server.game.setup.BundledScenarios;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.stereotype.Controller;
import org.springframework.util.StringUtils;
import org.springframework.util.function.SingletonSupplier;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.multipart.MultipartFile;
import org.springframework.web.servlet.ModelAndView;

@Controller
@RequestMapping("/campaigns/new")
final class NewCampaignController {
    private final CampaignService campaigns;
    private final BundledScenarios bundledScenarios;
    private final ScenarioLibraryService library;
    private final ScanService scans;
    private final RuleSystems systems;
    private final Supplier<List<Bundled>> bundled;

    public record Bundled(String name, String text, CampaignFile file) {}

    NewCampaignController(
            CampaignService campaigns,
            BundledScenarios bundledScenarios,
            ScenarioLibraryService library,
            ScanService scans,
            RuleSystems systems) {
        this.campaigns = campaigns;
        this.bundledScenarios = bundledScenarios;
        this.library = library;
        this.scans = scans;
        this.systems = systems;
        this.bundled = SingletonSupplier.of(() -> CampaignFile.bundledNames().stream()
                .map(name -> {
                    String text = CampaignFile.bundled(name).orElseThrow();
                    return new Bundled(name, text, CampaignFile.read(text, systems, none -> Optional.empty()));
                })
                .toList());
    }

    @GetMapping
    ModelAndView form(@AuthenticationPrincipal Visitor visitor) {
        return new ModelAndView("campaign/new")
                .addObject("own", library.of(visitor))
                .addObject("bundled", bundled.get())
                .addObject("shelf", bundledScenarios.all())
                .addObject("row", CampaignForm.EMPTY);
    }

    @PostMapping("/bundled/{name}")
    ModelAndView fromShelf(@AuthenticationPrincipal Visitor visitor, @PathVariable String name) {
        OwnScenarios own = own(visitor);
        return start(
                visitor,
                bundled.get().stream()
                        .filter(each -> each.name().equals(name))
                        .findFirst()
                        .orElseThrow(Refusal::notFound)
                        .file(),
                own);
    }

    @PostMapping("/row")
    ModelAndView fromRow(@AuthenticationPrincipal Visitor visitor, @RequestParam Map<String, String> fields) {
        OwnScenarios own = own(visitor);
        CampaignForm row = CampaignForm.of(fields);
        try {
            return start(visitor, CampaignFile.read(row.file(), systems, own::text), own);
        } catch (ScenarioFault fault) {
            return refused(visitor)
                    .addObject("row", row)
                    .addObject("rowProblem", StringUtils.capitalize(fault.reason()));
        }
    }

    /** A faulty file comes back in the text box, to be mended there. */
    @PostMapping
    ModelAndView fromFile(
            @AuthenticationPrincipal Visitor visitor,
            @RequestParam(required = false) @Nullable MultipartFile file,
            @RequestParam(defaultValue = "") String text)
            throws IOException {
        OwnScenarios own = own(visitor);
        String typed = file == null || file.isEmpty() ? text.replace("\r\n", "\n") : TextFile.decode(file.getBytes());
        try {
            if (typed.isBlank()) {
                throw new ScenarioFault("Choose a campaign file, or paste its text.");
            }
            return start(visitor, CampaignFile.read(typed, systems, own::text), own);
        } catch (ScenarioFault fault) {
            return refused(visitor).addObject("text", typed).addObject("fileProblem", fault.getMessage());
        }
    }

    private OwnScenarios own(Visitor visitor) {
        return new OwnScenarios(visitor, library, scans);
    }

    private ModelAndView start(Visitor visitor, CampaignFile file, OwnScenarios own) {
        return new ModelAndView(
                "redirect:" + campaigns.start(visitor, file, own::picture).path() + "/house-rules");
    }

    private ModelAndView refused(Visitor visitor) {
        ModelAndView page = form(visitor);
        page.setStatus(HttpStatus.BAD_REQUEST);
        return page;
    }
}
