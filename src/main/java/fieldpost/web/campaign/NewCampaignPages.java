package fieldpost.web.campaign;

import fieldpost.account.Visitor;
import fieldpost.backdrop.Scans;
import fieldpost.campaign.CampaignFile;
import fieldpost.engine.RuleSystems;
import fieldpost.engine.ScenarioFault;
import fieldpost.format.TextFile;
import fieldpost.game.Refusal;
import fieldpost.game.campaigns.Campaigns;
import fieldpost.library.BundledScenarios;
import fieldpost.library.Library;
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
final class NewCampaignPages {
    private final Campaigns campaigns;
    private final BundledScenarios shelf;
    private final Library library;
    private final Scans scans;
    private final RuleSystems systems;
    private final Supplier<List<Bundled>> bundled;

    public record Bundled(String name, String text, CampaignFile file) {}

    NewCampaignPages(Campaigns campaigns, BundledScenarios shelf, Library library, Scans scans, RuleSystems systems) {
        this.campaigns = campaigns;
        this.shelf = shelf;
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
                .addObject("shelf", shelf.all())
                .addObject("row", Row.EMPTY);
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
        Row row = Row.of(fields);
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
