package fieldpost.render.report;

import static org.assertj.core.api.Assertions.assertThat;

import fieldpost.Fieldpost;
import fieldpost.engine.GameSetup;
import fieldpost.engine.dice.Seed;
import fieldpost.engine.map.HexMap;
import fieldpost.engine.view.Report;
import fieldpost.engine.wording.Language;
import fieldpost.files.yaml.ScenarioFile;
import fieldpost.render.map.SampleBattle;
import java.util.Collections;
import java.util.List;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;

class SeatReportTest {
    private static final HexMap MAP = SampleBattle.map();
    private static final Report REPORT = SampleBattle.report("Tank Battalion");
    private static final ReportPostscript LINKS = new ReportPostscript(
            "https://example.org/seat", "Write orders", "https://example.org/rules", List.of("Be brief."));

    @Test
    void aReportRunsFromWhatMattersToItsAnnex() {
        assertThat(SeatReport.report(REPORT, MAP, "first", Language.ENGLISH)
                        .text(LINKS.dueBy("Friday"))
                        .replaceAll("\\s+", " "))
                .containsSubsequence(
                        "send them for turn 5 by Friday.",
                        "A Company has reached the orchard.",
                        "go on without it?",
                        "Set aside, line 3: Widen the zone.",
                        "A Company: It fired on the village.",
                        "1st Battalion: 29 of 35 steps",
                        "prep: artillery on Village; refused. Nobody sees it.",
                        "https://example.org/seat",
                        "Be brief.",
                        "Annex",
                        "a3: It cannot advance while suppressed.",
                        "in effect since turn 0",
                        "last seen 3 turns ago",
                        "The tanks have come up.");
    }

    @Test
    void aMailThatWouldBeClippedLeavesOutItsAnnexAndSaysSo() {
        Report large = new Report(
                REPORT.heading(),
                REPORT.briefing(),
                Collections.nCopies(300, REPORT.units().get(0)),
                REPORT.lost(),
                REPORT.contacts(),
                REPORT.opsheets(),
                REPORT.requests(),
                Collections.nCopies(900, REPORT.findings().get(0)),
                REPORT.events(),
                REPORT.marks(),
                null);

        SeatReport.Mail mail =
                SeatReport.report(large, MAP, "first", Language.ENGLISH).mail(LINKS);

        assertThat(mail.html()).hasSizeLessThan(85_000).doesNotContain("<table");
        assertThat(List.of(mail.html(), mail.text().replaceAll("\\s+", " ")))
                .allSatisfy(body -> assertThat(body)
                        .contains("It fired on the village.", "And 880 more", "The report on the web has all"));
    }

    @Test
    void eachSeatReadsOfHisOwnFormationFirst() {
        assertThat(SeatReport.report(REPORT, MAP, "second", Language.ENGLISH).text(LINKS))
                .containsSubsequence(
                        "The tanks have come up.",
                        "Annex",
                        "== Tank Battalion: ",
                        "== 1st Battalion: ",
                        "A Company has reached")
                .doesNotContain("Widen the zone");
    }

    @Test
    void theOverallCommanderReadsEveryFormationsFaultsAndDecisions() {
        assertThat(SeatReport.report(REPORT, MAP, "blue", Language.ENGLISH).text(LINKS))
                .contains("Set aside, 1st Battalion, line 3", "1st Battalion: The fire plan was refused");
    }

    @Test
    void onTheWebFindingsAndModifiersLinkToTheirRules() {
        SeatReport dispatch = SeatReport.report(REPORT, MAP, "first", Language.ENGLISH);
        Document page = Jsoup.parse(dispatch.opening("/rules", null) + dispatch.details("/rules"));

        assertThat(page.select("a").eachAttr("href"))
                .containsExactly("/rules#boundaries", "/rules#area-fire", "/rules#height-advantage");
        assertThat(page.select("details:not([open]) .working").text()).contains("+1 firing downhill", "Dice: 4, 2");
        assertThat(page.select("[style]")).isEmpty();
    }

    @Test
    void mailNeedsNoStylesheetAndNothingFromOutside() {
        Document mail = Jsoup.parse(SeatReport.report(REPORT, MAP, "first", Language.ENGLISH)
                .mail(LINKS)
                .html());

        assertThat(mail.select("style, link, details, [class]")).isEmpty();
        assertThat(mail.select("[src]").eachAttr("src")).containsExactly("cid:map");
        assertThat(mail.select("td").attr("style")).contains("border-top");
    }

    @Test
    void peoplesWordsStayWords() {
        String typed = "<script>alert(1)</script> [[${7*7}]]";
        SeatReport dispatch = SeatReport.report(SampleBattle.report(typed), MAP, "blue", Language.ENGLISH);

        for (String html : List.of(dispatch.mail(LINKS).html(), dispatch.standalone(), dispatch.details("/rules"))) {
            assertThat(Jsoup.parse(html).select("script")).isEmpty();
            assertThat(Jsoup.parse(html).text()).contains(typed);
        }
    }

    @Test
    void aBriefingGivesTheAmmunitionAndSpellsTypesAsTheScenarioDoes() {
        GameSetup<?> stonne = ScenarioFile.read(
                ScenarioFile.bundled("stonne", Fieldpost.SYSTEMS).orElseThrow(), Fieldpost.SYSTEMS);
        Report situation =
                stonne.deploy(Seed.ofPhrase("a"), List.of()).view("german").situation();

        assertThat(SeatReport.briefing(situation, stonne.scenario().map(), "first", Language.ENGLISH)
                        .text(LINKS))
                .contains("Panzer IV", "MG section", "7-battery 12/4");
    }
}
