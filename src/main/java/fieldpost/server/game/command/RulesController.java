package fieldpost.server.game.command;

import static fieldpost.server.PageTexts.say;
import static java.nio.charset.StandardCharsets.UTF_8;

import fieldpost.engine.orders.Grammar;
import fieldpost.engine.orders.Slot;
import fieldpost.engine.orders.Syntax;
import fieldpost.engine.orders.SyntaxUsage;
import fieldpost.engine.rules.Rule;
import fieldpost.engine.rules.RuleTable;
import fieldpost.engine.wording.Words;
import fieldpost.render.map.MapSheet;
import fieldpost.server.account.Visitor;
import fieldpost.server.game.BackdropRepository;
import fieldpost.server.game.RulesAccess;
import fieldpost.server.game.access.GameAccessService;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.springframework.http.CacheControl;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.servlet.ModelAndView;

/** What both sides know: the rules of this game, and its ground. */
@Controller
@RequestMapping("/games/{id}")
record RulesController(GameAccessService gameAccess, BackdropRepository backdrops) {

    record Chapter(Words title, Words credit, List<Article> articles) {}

    record Article(String key, Words title, Words text, boolean off, List<RuleTable> tables) {}

    record Section(Words title, Words writer, List<Wording> statements) {}

    record Wording(String usage, Words help, List<Wording> clauses) {
        static Wording of(Syntax syntax) {
            return new Wording(
                    SyntaxUsage.of(syntax),
                    syntax.help().isEmpty() ? say("rules.sentence", syntax.title()) : syntax.help(),
                    syntax.clauses().stream().map(Wording::of).toList());
        }
    }

    @GetMapping("/rules")
    ModelAndView rules(RulesAccess rules, @AuthenticationPrincipal Visitor visitor) {
        return new ModelAndView("commander/rules")
                .addObject(
                        "places",
                        gameAccess.gamesOf(visitor).stream()
                                .filter(game -> game.progress()
                                        .game()
                                        .equals(rules.progress().game()))
                                .toList())
                .addObject("progress", rules.progress())
                .addObject("grid", rules.map().grid())
                .addObject("mapKey", MapSheet.of(rules.map()).key())
                .addObject("chapters", chapters(rules))
                .addObject("unused", unused(rules))
                .addObject(
                        "sections",
                        rules.grammar().sections().stream()
                                .map(RulesController::section)
                                .toList())
                .addObject("actions", actions(rules.grammar()));
    }

    /** A game's ground never changes, and it is the largest thing on a page. */
    @GetMapping("/ground.svg")
    ResponseEntity<byte[]> ground(RulesAccess rules) {
        return ResponseEntity.ok()
                .contentType(MediaType.valueOf("image/svg+xml"))
                .cacheControl(CacheControl.maxAge(Duration.ofDays(1)).cachePrivate())
                .body(backdrops.ground(rules).getBytes(UTF_8));
    }

    private static List<Chapter> chapters(RulesAccess rules) {
        return rules.catalogue().chapters().stream()
                .map(chapter -> new Chapter(
                        chapter.title(),
                        chapter.credit(),
                        chapter.rules().stream()
                                .map(rule -> article(rule, rules))
                                .filter(article -> !article.text().isEmpty())
                                .toList()))
                .filter(chapter -> !chapter.articles().isEmpty())
                .toList();
    }

    /** These are only named, so that a link to any rule of the catalogue finds its place. */
    private static List<Article> unused(RulesAccess rules) {
        return rules.catalogue().rules().stream()
                .map(rule -> article(rule, rules))
                .filter(article -> article.text().isEmpty())
                .toList();
    }

    private static Article article(Rule rule, RulesAccess rules) {
        boolean on = rules.switches().isOn(rule);
        return new Article(
                rule.key(),
                rule.title(),
                on ? rule.text() : rule.whenOff(),
                !on,
                rules.tables().stream()
                        .filter(table -> on && table.rule().equals(rule.key()))
                        .toList());
    }

    private static Section section(Grammar.Section section) {

        return new Section(
                Words.term(section.title()),
                say("rules.writer", section.writer().name()),
                section.syntaxes().stream().map(Wording::of).toList());
    }

    private static List<String> actions(Grammar grammar) {
        return grammar.syntaxes().stream()
                .flatMap(syntax -> Stream.concat(Stream.of(syntax), syntax.clauses().stream()))
                .flatMap(syntax -> syntax.slots().stream())
                .filter(slot -> slot.kind() == Slot.Kind.ACTION)
                .flatMap(slot -> slot.actions().stream())
                .map(SyntaxUsage::of)
                .distinct()
                .toList();
    }
}
