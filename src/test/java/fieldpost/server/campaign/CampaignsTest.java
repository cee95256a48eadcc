package fieldpost.server.campaign;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fieldpost.engine.Appointment;
import fieldpost.files.Zip;
import fieldpost.server.account.Account;
import fieldpost.server.account.AccountService;
import fieldpost.server.account.EmailAddress;
import fieldpost.server.account.Visitor;
import fieldpost.server.archives.CampaignArchiveService;
import fieldpost.server.archives.GameImportService;
import fieldpost.server.editor.ScanPhotographs;
import fieldpost.server.editor.library.ScenarioLibraryService;
import fieldpost.server.game.GamePhase;
import fieldpost.server.game.RefereeAccess;
import fieldpost.server.game.SeatAccess;
import fieldpost.server.game.access.GameAccessService;
import fieldpost.server.game.command.CommanderService;
import fieldpost.server.game.schedule.ScheduleForm;
import fieldpost.server.game.schedule.ScheduleService;
import fieldpost.server.game.seats.AccountDeletionService;
import fieldpost.server.game.seats.SeatingService;
import fieldpost.server.game.setup.GameSetupService;
import fieldpost.server.game.turns.RefereeViewService;
import fieldpost.server.game.turns.RulingService;
import fieldpost.server.game.turns.TurnService;
import fieldpost.testing.Person;
import fieldpost.testing.Program;
import fieldpost.testing.TestServer;
import fieldpost.testing.WebPage;
import fieldpost.tiny.Patrols;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.UUID;
import java.util.function.BiFunction;
import org.assertj.core.api.AbstractThrowableAssert;
import org.junit.jupiter.api.Test;

class CampaignsTest {
    private static final String FILE = """
            format: 1
            title: Dark <Nights>
            scenarios: [night-watch, {scenario: second night, swap-sides: yes}, night-watch]
            events:
              - {title: Fever, side: coast, text: The smugglers are ill., before: {2: 1+}}
            """;

    private final TestServer server = TestServer.shared();
    private final String refereesAddress = server.appointReferee();
    private final Person referee = server.signIn(refereesAddress);
    private final String ann = TestServer.address("ann");
    private final String bob = TestServer.address("bob");

    @Test
    void theComputerKeepsItsSideAndTheStandInItsSetting() {
        RefereeAccess first = begin();
        server.bean(SeatingService.class).giveToComputer(first, List.of("town"), Appointment.Manner.EASY);
        server.bean(ScheduleService.class).chooseStandIn(first, false);
        fight(first);

        RefereeAccess second = next(first);

        assertThat(server.bean(RefereeViewService.class).seats(second))
                .as("the sides have swapped")
                .extracting(RefereeViewService.SeatState::computer)
                .containsExactly(null, null, Appointment.Manner.EASY, null);
        assertThat(server.bean(ScheduleService.class).hasStandIn(second)).isFalse();
    }

    @Test
    void playersRulesAndDeadlinesGoOnAndAnEventIsSecretUntilItsBattleEnds() {
        RefereeAccess first = begin();
        server.bean(GameSetupService.class).chooseRules(first, Set.of());
        server.bean(ScheduleService.class).set(first, new ScheduleForm("UTC", "7", List.of(), "20:00", "", false, ""));
        assertThat(referee.post(first.path() + "/campaign/next", Map.of()).status())
                .isEqualTo(409);
        fight(first);
        assertThat(server.lastMailTo(ann).plain()).contains("The sides are level", "Next is Second Night");

        RefereeAccess second = next(first);
        assertThat(next(first).game()).as("a second press").isEqualTo(second.game());
        assertThat(server.bean(RefereeViewService.class).seats(second))
                .extracting(RefereeViewService.SeatState::player)
                .containsExactly(null, bob, null, ann);
        assertThat(server.lastMailTo(ann).subject()).contains("Second Night: Invitation");
        assertThat(server.bean(RefereeViewService.class)
                        .setup(second)
                        .scenario()
                        .rules()
                        .isOn(Patrols.LANTERNS))
                .isFalse();
        assertThat(referee.open(second.path() + "/campaign").text()).doesNotContain("Under way");
        server.bean(TurnService.class).brief(second);
        assertThat(server.bean(ScheduleService.class).of(second).orElseThrow().deadline())
                .isNotNull();
        assertThat(server.lastMailTo(bob).plain()).contains("smugglers are ill");
        assertThat(server.mailTo(ann)).noneMatch(mail -> mail.plain().contains("smugglers are ill"));

        Person town = server.signIn(ann);
        Person coast = server.signIn(bob);
        String townsPage = SeatAccess.path(second.game(), "smugglers") + "/campaign";
        assertThat(town.open(townsPage).text())
                .contains("Dark <Nights>", "Under way")
                .doesNotContain("are ill", "Rolled", "The seed was");
        assertThat(coast.open(SeatAccess.path(second.game(), "watch") + "/campaign")
                        .text())
                .contains("are ill", "Rolled");
        assertThat(coast.open(SeatAccess.path(first.game(), "smugglers") + "/campaign")
                        .text())
                .contains("Go to your seat")
                .doesNotContain("are ill");
        assertThat(referee.open(first.path() + "/campaign").text()).contains("are ill");

        fight(second);
        assertThat(town.open(townsPage).text()).contains("are ill");
        RefereeAccess third = next(second);
        fight(third);
        assertThat(town.open("/").follow("Dark <Nights>").text()).contains("The campaign is drawn", "The seed was");
        assertThat(server.lastMailTo(bob).subject()).contains("The campaign is over");
        assertThat(referee.post(third.path() + "/campaign/next", Map.of()).status())
                .isEqualTo(409);
    }

    @Test
    void aCampaignOutlivesAnEarlierBattleAndGoesWithItsLatest() {
        RefereeAccess first = begin();
        fight(first);
        RefereeAccess second = next(first);
        assertThat(referee.open(first.path() + "/settings").text()).contains("Its outcome stays");

        referee.post(first.path() + "/settings/delete", Map.of("sure", "true"));

        assertThat(referee.open(first.path()).status()).isEqualTo(404);
        assertThat(referee.open(second.path() + "/campaign").text()).contains("Drawn");
        assertThat(referee.open(second.path() + "/settings").text())
                .contains("The campaign “Dark <Nights>” goes with it");
        referee.post(second.path() + "/settings/delete", Map.of("sure", "true"));
        assertThat(referee.open("/").text()).doesNotContain("Dark <Nights>");
    }

    @Test
    void aCampaignOutlivesAccountsAndAnExportedBattleStandsAlone() {
        RefereeAccess first = begin();
        fight(first);
        String heir = server.appointReferee();
        server.bean(AccountDeletionService.class).deleteAccount(account(bob), "");
        server.bean(AccountDeletionService.class).deleteAccount(account(refereesAddress), heir);

        Visitor successor = Visitor.of(account(heir));
        RefereeAccess second =
                server.bean(CampaignService.class).next(successor, first).desk();
        assertThat(server.bean(RefereeViewService.class).seats(second))
                .extracting(RefereeViewService.SeatState::player)
                .containsExactly(null, null, null, ann);

        RefereeAccess copy = server.bean(GameImportService.class)
                .restore(
                        successor,
                        server.signIn(heir).open(second.path() + "/export").bytes());
        assertThat(server.bean(RefereeViewService.class)
                        .setup(copy)
                        .scenario()
                        .sides()
                        .get(0)
                        .briefing())
                .contains("battle 2 of 3");
        assertThat(server.bean(StandingsService.class).campaignPosition(copy.game()))
                .isEmpty();

        server.bean(AccountDeletionService.class).deleteAccount(account(ann), "");
        server.bean(AccountDeletionService.class).deleteAccount(account(heir), "");
        assertThat(server.bean(StandingsService.class).campaignPosition(second.game()))
                .isEmpty();
    }

    @Test
    void anExportedCampaignIsImportedWholeAndGoesOnWithItsPlayers() throws IOException {
        RefereeAccess first = begin();
        fight(first);
        RefereeAccess second = next(first);
        fight(second);
        String waiting = TestServer.address("waiting");
        server.sql()
                .sql("insert into campaign_reserve select id, ?, 'town' from campaign where latest = ?")
                .params(account(waiting).id(), second.game())
                .update();
        byte[] picture = ScanPhotographs.spotted("jpeg", 50, 50);
        server.sql().sql("""
                        update campaign_battle set jpeg = ?, opacity = 40
                        where number = 3 and campaign_id = (select id from campaign where latest = ?)""").params(picture, second.game()).update();
        WebPage board = referee.open(first.path() + "/campaign");
        byte[] archive = board.follow("Export the campaign").bytes();
        String heirsAddress = server.appointReferee();
        Person heir = server.signIn(heirsAddress);
        int mailed = server.mailTo(ann).size();

        WebPage desk = heir.open("/games/new").attach("archive", archive).press("Import the game");

        RefereeAccess copy = deskAt(server, heirsAddress, desk.path());
        assertThat(server.mailTo(ann)).hasSize(mailed);
        StandingsService.View view = server.bean(StandingsService.class).of(copy);
        assertThat(view)
                .usingRecursiveComparison()
                .ignoringFields("games")
                .isEqualTo(server.bean(StandingsService.class).of(second));
        assertThat(heir.open(copy.path() + "/campaign").text()).contains("are ill", "Start battle 3");
        String report = "/api/games/%s/turns/1/reports/town";
        assertThat(Program.of(heirsAddress)
                        .get(report.formatted(view.games().get(1)))
                        .body())
                .contains("\"turn\"")
                .isEqualTo(Program.of(refereesAddress)
                        .get(report.formatted(first.game()))
                        .body());

        RefereeAccess third = deskAt(
                server,
                heirsAddress,
                heir.post(copy.path() + "/campaign/next", Map.of()).path());
        assertThat(server.bean(RefereeViewService.class).seats(third))
                .extracting(RefereeViewService.SeatState::player)
                .containsExactly(waiting, ann, null, bob);
        assertThat(server.sql()
                        .sql("select jpeg from backdrop where game_id = ? and opacity = 40")
                        .param(third.game())
                        .query(byte[].class)
                        .single())
                .isEqualTo(picture);
        fight(third);
        assertThat(heir.open(third.path() + "/campaign").text()).contains("The campaign is drawn");
    }

    @Test
    void aDamagedCampaignIsNamedAndLeavesNoGameBehind() throws IOException {
        RefereeAccess first = begin();
        fight(first);
        Map<String, byte[]> files = new HashMap<>();
        byte[] archive = referee.open(next(first).path() + "/campaign/export").bytes();
        Zip.read(archive, 99, 9_999_999, (path, content) -> files.put(path, content.readAllBytes()));
        String manifest = "fieldpost-campaign.json";
        String json = new String(files.get(manifest), UTF_8);
        Visitor heir = Visitor.of(account(server.appointReferee()));
        BiFunction<String, byte[], AbstractThrowableAssert<?, ?>> with = (name, content) -> {
            Map<String, byte[]> changed = new HashMap<>(files);
            changed.compute(name, (same, old) -> content);
            return assertThatThrownBy(
                    () -> server.bean(CampaignArchiveService.class).restore(heir, Zip.of(changed)));
        };

        with.apply("battle-3.yaml", null).hasMessageContaining("battle-3.yaml is missing");
        with.apply("battle-3.yaml", "format: 1".getBytes(UTF_8)).hasMessageContaining("cannot be played here");
        with.apply("battle-2.zip", new byte[0]).hasMessageStartingWith("battle-2.zip: ");
        with.apply("battle-2.zip", files.get("battle-1.zip")).hasMessageContaining("battle 2 disagree");
        with.apply(manifest, "{}".getBytes(UTF_8)).hasMessageContaining(manifest + " cannot be read");
        with.apply(manifest, json.replaceFirst("\"format\":1", "\"format\":9").getBytes(UTF_8))
                .hasMessageContaining("Upgrade the server");
        with.apply(
                        manifest,
                        json.replace("\"town\":[]", "\"town\":[\"nobody\"]").getBytes(UTF_8))
                .hasMessageContaining("not an e-mail address");
        with.apply(manifest, json.replace("Dark <", "Dark \\u0000<").getBytes(UTF_8))
                .hasMessageContaining("a character that cannot be stored");
        assertThat(server.bean(GameAccessService.class).gamesOf(heir)).isEmpty();

        Map<String, byte[]> inFolder = new HashMap<>();
        files.forEach((name, content) -> inFolder.put("Dark Nights/" + name, content));
        server.bean(CampaignArchiveService.class).restore(heir, Zip.of(inFolder));
        assertThat(server.bean(GameAccessService.class).gamesOf(heir)).hasSize(2);
    }

    @Test
    void theBundledCampaignCountsAWinAndAHeroWhenTheirBattleEnds() {
        RefereeAccess first = deskAt(referee.open("/campaigns/new").press("Play The Russians Are Coming"));
        server.bean(SeatingService.class).invite(first, Map.of("marines", ann, "volunteers", bob));
        server.bean(TurnService.class).brief(first);
        SeatAccess marines =
                server.bean(GameAccessService.class).access(Visitor.of(account(ann)), first.game(), "marines");
        server.bean(CommanderService.class).submit(marines, 0, "hero m1", OptionalInt.empty());
        server.bean(TurnService.class).start(first);
        Person enemy = server.signIn(bob);
        String page = SeatAccess.path(first.game(), "volunteers") + "/campaign";
        assertThat(enemy.open(page).select(".standings tbody tr").eachText())
                .containsExactly("The Russians 0 0 2", "The Colonials 0 0 2");

        server.bean(RulingService.class).make(first, 1, "end game", "The tide turns.");
        fight(first);
        WebPage after = enemy.open(page);
        assertThat(after.select(".standings tbody tr").eachText())
                .containsExactly("The Russians 0 0 1", "The Colonials 1 0 2");
        assertThat(after.text())
                .contains("Won by The Colonials", "A hero fought for The Russians", "On a d6 of 6 5+ 5+ 5+ 4+");

        RefereeAccess second = deskAt(referee.open(first.path()).press("Start battle 2"));
        server.bean(TurnService.class).brief(second);
        assertThat(server.lastMailTo(ann).plain()).containsIgnoringWhitespaces("You have 1 hero left");
    }

    @Test
    void whatIsRefusedComesBackAsTyped() {
        WebPage form = referee.open("/campaigns/new");
        WebPage file = form.fill("text", FILE).press("Use this file");
        assertThat(file.status()).isEqualTo(400);
        assertThat(file.text()).contains("Line 3: \"second night\" is neither a bundled scenario");
        assertThat(file.textOf("text")).isEqualTo(FILE);

        WebPage row =
                form.fill("title", "Short").fill("scenario-3", "night-watch").press("Start this campaign");
        assertThat(row.select("[role=alert]").text()).isEqualTo("A campaign has from 2 to 20 scenarios, not 1.");
        assertThat(row.select("[name=title]").val()).isEqualTo("Short");
        assertThat(row.select("[name=scenario-3] [selected]").val()).isEqualTo("night-watch");
    }

    @Test
    void anotherRefereesScenarioCannotBeNamed() {
        UUID his = server.bean(ScenarioLibraryService.class)
                .add(Visitor.of(account(server.appointReferee())), Patrols.scenario())
                .scenario();
        assertThat(referee.post("/campaigns/new/row", Map.of("scenario-1", "night-watch", "scenario-2", his.toString()))
                        .text())
                .contains("is neither a bundled scenario");
    }

    private RefereeAccess begin() {
        server.bean(ScenarioLibraryService.class)
                .add(Visitor.of(account(refereesAddress)), Patrols.scenario().replace("Night Watch", "Second Night"));
        RefereeAccess desk =
                deskAt(referee.open("/campaigns/new").fill("text", FILE).press("Use this file"));
        server.bean(SeatingService.class).invite(desk, Map.of("watch", ann, "smugglers", bob));
        return desk;
    }

    private RefereeAccess next(RefereeAccess ended) {
        return deskAt(referee.post(ended.path() + "/campaign/next", Map.of()));
    }

    private RefereeAccess deskAt(WebPage page) {
        assertThat(page.status()).as(page.text()).isEqualTo(200);
        return deskAt(server, refereesAddress, page.path());
    }

    static RefereeAccess deskAt(TestServer server, String referee, String url) {
        return server.bean(GameAccessService.class)
                .desk(
                        Visitor.of(server.bean(AccountService.class).of(new EmailAddress(referee))),
                        UUID.fromString(url.replaceFirst(".*/games/([^/]+).*", "$1")));
    }

    private void fight(RefereeAccess desk) {
        fight(server, desk);
    }

    static void fight(TestServer server, RefereeAccess desk) {
        TurnService turns = server.bean(TurnService.class);
        turns.start(desk);
        for (int turn = 1; server.bean(RefereeViewService.class).progress(desk).phase() != GamePhase.ENDED; turn++) {
            turns.resolve(desk, turn);
            turns.publish(desk, turn, OptionalInt.empty());
        }
    }

    private Account account(String address) {
        return server.bean(AccountService.class).of(new EmailAddress(address));
    }
}
