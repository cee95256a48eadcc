package fieldpost.server.account;

import static fieldpost.server.PageTexts.say;

import fieldpost.engine.wording.Language;
import fieldpost.server.Refusal;
import fieldpost.server.web.Redirects;
import fieldpost.server.web.RefusalAdvice;
import jakarta.servlet.http.HttpServletRequest;
import java.time.Clock;
import java.time.ZoneId;
import java.util.Optional;
import org.springframework.context.i18n.LocaleContextHolder;
import org.springframework.http.HttpStatus;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.servlet.ModelAndView;

@Controller
@RequestMapping("/time-zone")
record TimeZoneController(TimeZoneService zones, LanguageService languages, Clock clock) {

    @GetMapping
    ModelAndView form(@AuthenticationPrincipal Visitor visitor) {
        Optional<ZoneId> zone = zones.of(visitor);

        return new ModelAndView("account/time-zone")
                .addObject("chosen", zone.map(ZoneId::getId).orElse(""))
                .addObject("ownLanguage", Language.of(LocaleContextHolder.getLocale()))
                .addObject("languages", Language.values())
                .addObject("zones", TimeZoneService.NAMES)
                .addObject(
                        "now",
                        zone.map(own -> TimeZoneService.inWords(clock.instant(), own))
                                .orElse(null));
    }

    @PostMapping
    ModelAndView choose(@AuthenticationPrincipal Visitor visitor, @RequestParam(defaultValue = "") String zone) {
        Optional<ZoneId> chosen = TimeZoneService.parse(zone);
        if (chosen.isEmpty()) {
            return RefusalAdvice.shownOn(form(visitor), Refusal.faulty(TimeZoneService.complaint(zone)));
        }
        zones.choose(visitor, chosen.get());
        return Redirects.withNews("/time-zone", say("time-zone.saved"));
    }

    @PostMapping("/language")
    ModelAndView chooseLanguage(
            @AuthenticationPrincipal Visitor visitor, @RequestParam(defaultValue = "") String language) {
        Optional<Language> chosen = Language.coded(language);
        if (chosen.isEmpty()) {
            return RefusalAdvice.shownOn(form(visitor), Refusal.faulty(say("time-zone.no-language")));
        }
        languages.choose(visitor, chosen.get());
        return Redirects.withNews("/time-zone", say("time-zone.language-saved").in(chosen.get()));
    }

    @PostMapping("/detected")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void detected(
            @AuthenticationPrincipal Visitor visitor,
            @RequestParam(defaultValue = "") String zone,
            HttpServletRequest request) {
        languages.suggest(visitor, request);
        TimeZoneService.parse(zone).ifPresent(found -> zones.suggest(visitor, found));
    }
}
