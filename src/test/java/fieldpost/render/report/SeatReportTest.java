package fieldpost.render.report;

import static org.assertj.core.api.Assertions.assertThat;

import fieldpost.Fieldpost;
import fieldpost.engine.GameSetup;
import fieldpost.engine.dice.Seed;
import fieldpost.engine.map.HexMap;
import fieldpost.engine.view.Report;
import fieldpost.engine.view.UnitSymbol;
import fieldpost.files.yaml.ScenarioFile;
import fieldpost.render.map.SampleBattle;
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
    void aReportRunsFromWhatMattersToWhatIsWanted() {
        assertThat(SeatReport.report(REPORT, MAP, "first").text(LINKS))
                .containsSubsequence(
                        "A Company has reached the orchard.",
                        "go on without it?",
                        "Set aside, line 3: Widen the zone.",
                        "Tank Battalion: The tanks have come up. One threw a track.",
                        "1st Battalion: 7 units, 29 of 35 steps",
                        "a3: It cannot advance while suppressed.",
                        "Village (1205)",
                        "last seen 3 turns ago",
                        "prep (artillery on Village) refused. Nobody sees it.",
                        "in effect since turn 0",
                        "A Company: It fired on the village.",
                        "Send your orders for turn 5",
                        "https://example.org/seat",
                        "Be brief.");
    }

    @Test
    void eachSeatReadsOfHisOwnFormationFirst() {
        assertThat(SeatReport.report(REPORT, MAP, "second").text(LINKS))
                .containsSubsequence("The tanks have come up.", "1st Battalion: A Company has reached")
                .containsSubsequence(
                        "Tank Battalion: " + (UnitSymbol.values().length - 7) + " units", "1st Battalion: 7 units")
                .doesNotContain("Widen the zone");
    }

    @Test
    void theOverallCommanderReadsEveryFormationsFaultsAndDecisions() {
        assertThat(SeatReport.report(REPORT, MAP, "blue").text(LINKS))
                .contains("Set aside, 1st Battalion, line 3", "1st Battalion: The fire plan was refused");
    }

    @Test
    void onTheWebFindingsAndModifiersLinkToTheirRules() {
        SeatReport dispatch = SeatReport.report(REPORT, MAP, "first");
        Document page = Jsoup.parse(dispatch.opening("/rules") + dispatch.details("/rules"));

        assertThat(page.select("a").eachAttr("href"))
                .containsExactly("/rules#boundaries", "/rules#area-fire", "/rules#height-advantage");
        assertThat(page.select("details:not([open]) .working").text()).contains("+1 firing downhill", "Dice: 4, 2");
        assertThat(page.select("[style]")).isEmpty();
    }

    @Test
    void mailNeedsNoStylesheetAndNothingFromOutside() {
        Document mail = Jsoup.parse(SeatReport.report(REPORT, MAP, "first").mail(LINKS));

        assertThat(mail.select("style, link, details, [class]")).isEmpty();
        assertThat(mail.select("[src]").eachAttr("src")).containsExactly("cid:map");
        assertThat(mail.select("td").attr("style")).contains("border-top");
    }

    @Test
    void peoplesWordsStayWords() {
        String typed = "<script>alert(1)</script> [[${7*7}]]";
        SeatReport dispatch = SeatReport.report(SampleBattle.report(typed), MAP, "blue");

        for (String html : List.of(dispatch.mail(LINKS), dispatch.standalone(), dispatch.details("/rules"))) {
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

        assertThat(SeatReport.briefing(situation, stonne.scenario().map(), "first")
                        .text(LINKS))
                .contains("Panzer IV", "MG section", "7-battery 12/4");
    }
}
