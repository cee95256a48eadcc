package fieldpost.server.inbox;

import static fieldpost.testing.TestServer.CLOCK;
import static org.assertj.core.api.Assertions.assertThat;

import fieldpost.engine.RulingTopic;
import fieldpost.engine.orders.Grammar;
import fieldpost.engine.orders.MailedOrderText;
import fieldpost.engine.orders.ProseDetector;
import fieldpost.engine.orders.TypedStatement;
import fieldpost.engine.orders.Vocabulary;
import fieldpost.engine.view.ReturnedOpsheet;
import fieldpost.engine.wording.Language;
import fieldpost.engine.wording.Words;
import fieldpost.server.game.command.CommanderService;
import fieldpost.server.game.command.ReturnedOpsheetService;
import fieldpost.server.game.turns.RulingAgendaService;
import fieldpost.server.game.turns.RulingService;
import fieldpost.server.mail.HtmlText;
import fieldpost.server.mail.Letter;
import fieldpost.server.mail.SentLetter;
import fieldpost.systems.common.rules.CommonMessages;
import fieldpost.testing.ReceivedMail;
import fieldpost.testing.TestGame;
import fieldpost.testing.TestServer;
import fieldpost.testing.TwoBattalions;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Replies that quote real letters, in the layouts of many mail programs. */
class QuotedLettersTest {
    private static final String ORDER = "unit a1 dig";
    /** What may stand between a commander's words and the quote, with the subject for its argument. */
    private static final List<String> HEADINGS = List.of(
            "",
            "\n\nOn Wed, 15 May 2030 at 08:00, Fieldpost <\norders@example.org> wrote:\n\n",
            "\nLe mer. 15 mai 2030 à 08:00, Fieldpost a écrit :\n",
            "\n\nSent from my phone\n\n-----Ursprüngliche Nachricht-----\nVon: Fieldpost\nGesendet: 0505 2030\nBetreff: %s\n\n",
            "\n________________________________\n*From:* Fieldpost <fieldpost@example.org>\n*Subject:* %s\n",
            "\n\nDe\u00a0: Fieldpost <fieldpost@example.org>\nEnvoyé\u00a0: 0505 2030\nObjet\u00a0: %s\n\n",
            "\n\n2030年5月15日(水) 8:00 Fieldpost\n",
            "\n-- \nAnna, 0505 Main Street\n\n~~~ vastaus ~~~\n");

    private final TestServer server = TestServer.shared();
    private final TestGame game = TestGame.of(server, TwoBattalions.scenario());
    private final String anna = game.invite("first");
    private ReceivedMail report;

    @BeforeEach
    void sendTheOpeningReport() {
        game.start();
        report = server.lastMailTo(anna);
    }

    @ParameterizedTest
    @EnumSource(Language.class)
    void noLayoutMakesOurOwnWordsIntoOrdersOrFaults(Language language) {
        server.sql()
                .sql("update account set language = ? where email = ?")
                .params(language.name(), anna)
                .update();
        ReceivedMail returned = returnedOpsheet();
        List<ReceivedMail> letters = List.of(reply(report, "report"), returned, reply(report, "orders\nhelp"));
        List<SentLetter> sent = letters.stream()
                .map(mail -> SentLetter.of(new Letter(mail.subject(), mail.plain(), mail.html(), null)))
                .toList();
        CommanderService post = server.bean(CommanderService.class);
        Grammar grammar = post.grammar(game.access("first"));
        Vocabulary words = post.view(game.access("first")).orElseThrow().vocabulary();
        List<String> misread = new ArrayList<>();
        var random = new Random(165);
        for (int run = 0; run < 200; run++) {
            ReceivedMail letter = letters.get(run % letters.size());
            String quote = quoted(random.nextBoolean() ? letter.plain() : HtmlText.of(letter.html()), random);
            String heading = HEADINGS.get(random.nextInt(HEADINGS.size())).formatted(letter.subject());
            String text = random.nextInt(4) > 0 ? ORDER + "\n" + heading + quote : heading + quote + "\n\n" + ORDER;

            ReplyText reply = ReplyText.of(List.of(text), sent, new ProseDetector(grammar)::beginsLikeOrders);
            MailedOrderText read = MailedOrderText.read(grammar, rule -> true, words, "first", 1, reply.typed());

            List<String> taken =
                    read.passages().stream().map(TypedStatement::opening).toList();
            if (!taken.equals(List.of(ORDER))
                    || !read.faults().isEmpty()
                    || !reply.quoted().isEmpty()) {
                misread.add("run " + run + ": " + reply);
            }
        }
        assertThat(misread).isEmpty();
    }

    @Test
    void aFrenchReadersAnswerAndReportAreWordedInFrench() {
        server.sql()
                .sql("update account set language = 'FRENCH' where email = ?")
                .param(anna)
                .update();
        Words tooLate = CommonMessages.say("deploy.too-late");

        assertThat(reply(report, "deploy a1 at 0202").plain())
                .contains(tooLate.in(Language.FRENCH))
                .doesNotContain(tooLate.toString());
        assertThat(reply(report, "report").html()).contains("lang=\"fr\"");
    }

    private static String quoted(String letter, Random random) {
        String mark = List.of("", "", "", "> ", ">", "    ", "| ", "FP> ", ": ").get(random.nextInt(9));
        String marked = letter.replaceAll("(?m)^", mark).replace("\n", random.nextInt(4) == 0 ? "\n\n" : "\n");
        return marked.replaceAll("(?m)(?=.{%d})(.{20,%<d}) ".formatted(60 + random.nextInt(60)), "$1\n");
    }

    @Test
    void aReplyToAReturnedOpsheetLeavesItReturnedUntilHeWritesItAgain() {
        ReceivedMail letter = returnedOpsheet();
        ReturnedOpsheetService returned = server.bean(ReturnedOpsheetService.class);

        assertThat(reply(letter, "Why?\n\n" + letter.plain()).subject()).contains("Nothing was changed");
        assertThat(reply(letter, ORDER + "\n\n" + letter.plain()).subject()).contains("Orders received");
        reply(letter, "no change");
        assertThat(returned.to(game.access("first"))).hasSize(1);

        reply(letter, TwoBattalions.NORTH + "\n" + letter.plain());
        assertThat(returned.to(game.access("first"))).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Time: 08:40\nSituation: enemy at 0505\nIntent: dig in\n%s\n%s",
                "From: 1st Bn\nTo: Regiment\nNote: all is well\n\n%s\n%s",
                "%s\n--\n%s",
                "%s\n-- \nAnna\n%s\n-----\nSent from my phone",
                "At 08:40 the colonel wrote:\n%s\n> and what of a2?\n%s"
            })
    void whateverHeTypesIsObeyedOrNamed(String form) {
        String text = form.formatted(ORDER, "unit a2 dig");
        ReceivedMail answer = reply(report, text);

        assertThat(orders()).isEqualTo(ORDER + "\nunit a2 dig\n");
        assertThat(answer.subject()).contains("Orders received");
        assertThat(answer.plain())
                .contains(text.lines()
                        .filter(line -> !line.startsWith(">"))
                        .map(String::strip)
                        .toList());
    }

    @Test
    void aTemplateFilledInWithinAMarkedQuoteIsNamedAndWithinAnUnmarkedOneCounts() {
        String filledIn = report.plain().replace("# end\n", "# end\n" + ORDER + "\n");

        // The second time, the line is also in the first answer.
        for (int time = 1; time <= 2; time++) {
            assertThat(reply(report, filledIn.replaceAll("(?m)^", "> ")).plain())
                    .contains("stands in a quote. Write orders above the quote:\n* " + ORDER);
        }
        assertThat(reply(report, filledIn.replace(ORDER, "# " + ORDER)).plain()).contains("* # " + ORDER);
        assertThat(orders()).isEmpty();

        reply(report, "From: Fieldpost <fieldpost@example.org>\n\n" + filledIn);
        assertThat(orders()).isEqualTo(ORDER + "\n");
    }

    @Test
    void anOrderThatIsChangedWithinAQuoteIsNamedAndNoPartOfItCounts() {
        ReceivedMail answer = reply(report, "unit a1 move 0202 0203 cautious\nunit a2 dig");
        String before = orders();

        for (String changed : List.of("unit a1 move 0202 0203", "unit a1 move 0204")) {
            String text = answer.plain().replace("\nunit a1 move 0202 0203 cautious", "\n" + changed);
            assertThat(reply(answer, text).plain()).contains("above the quote:\n* " + changed + "\n");
        }
        assertThat(orders()).isEqualTo(before);
    }

    @Test
    void anotherMailThatIsQuotedWithoutMarksIsNamedAndNotObeyed() {
        for (String heading : List.of(
                "From: Ben <ben@example.org>",
                "De\u00a0: Ben <ben@example.org>",
                "From: Anna\nSubject: RE: " + report.subject())) {
            assertThat(reply(report, ORDER + "\n\n" + heading + "\n\nunit a2 dig")
                            .plain())
                    .contains("above the quote:\n* unit a2 dig");
        }
        assertThat(orders()).isEqualTo(ORDER + "\n");
    }

    @Test
    void aBrokenOpsheetBesideAGoodLineIsNotCalledReceivedAndAllItsLinesAreNamed() {
        ReceivedMail answer = reply(report, "opsheet north attack\n  unts a\n  objective Village\nend\n" + ORDER);

        assertThat(answer.subject()).contains("Mend your orders for turn 1");
        assertThat(answer.plain())
                .contains(
                        "* opsheet north attack",
                        "* unts a",
                        "* objective Village",
                        "* end",
                        "Understood:\n* " + ORDER);
    }

    @Test
    void aMistypedOrderThatIsSentAgainIsNotTakenForAQuoteOfTheAnswerThatNamedIt() {
        String mistyped = "a2 move 0202 0203 cautious";
        ReceivedMail first = reply(report, ORDER + "\n" + mistyped);

        for (String quote : List.of("", first.plain(), first.plain().replaceAll("(?m)^", "> "))) {
            ReceivedMail answer = reply(first, ORDER + "\n" + mistyped + "\n\n" + quote);

            assertThat(answer.subject()).contains("Mend your orders");
            assertThat(answer.plain()).containsOnlyOnce("* " + mistyped);
        }
    }

    @Test
    void anOpsheetWithALabelledNoteCanBeCopiedOutOfAnAnswerAndChanged() {
        String opsheet = TwoBattalions.NORTH.replace("\nend", "\n  note Main effort: the village\nend");
        ReceivedMail first = reply(report, opsheet);
        String changed = opsheet.replace("\n  note", "\n  cautious\n  note");

        assertThat(reply(first, changed + "\n" + first.plain()).subject()).contains("Orders received");
        assertThat(orders()).contains("cautious\n  note Main effort: the village");
    }

    private ReceivedMail returnedOpsheet() {
        game.order("first", TwoBattalions.NORTH);
        String name = server.bean(RulingAgendaService.class)
                .of(game.desk())
                .matters("first", RulingTopic.Kind.OPSHEET)
                .get(0)
                .title();
        server.bean(RulingService.class).sendBack(game.desk(), 1, new ReturnedOpsheet("first", name, "Too wide."));
        return server.lastMailTo(anna);
    }

    private ReceivedMail reply(ReceivedMail to, String text) {
        Post.deliver(Post.reply(to, CLOCK.instant(), "", text));
        return server.lastMailTo(anna);
    }

    private String orders() {
        return server.bean(CommanderService.class).orders(game.access("first")).text();
    }
}
