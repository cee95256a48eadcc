package fieldpost.released;

import static fieldpost.released.Release.MESSAGE;
import static fieldpost.released.Release.ORDERS;
import static fieldpost.released.Release.RULING;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import fieldpost.Fieldpost;
import fieldpost.engine.GameSetup;
import fieldpost.engine.rules.RuleCatalogue;
import fieldpost.engine.scenario.Seat;
import fieldpost.files.json.ContractJson;
import fieldpost.files.saves.Saves;
import fieldpost.files.yaml.ScenarioFile;
import fieldpost.files.yaml.YamlPath;
import fieldpost.server.account.Visitor;
import fieldpost.server.archives.GameExportService;
import fieldpost.server.campaign.CampaignService;
import fieldpost.server.campaign.rules.CampaignFile;
import fieldpost.server.database.Operator;
import fieldpost.server.editor.ScanPhotographs;
import fieldpost.server.editor.backdrop.Scan;
import fieldpost.server.editor.backdrop.ScanService;
import fieldpost.server.editor.library.ScenarioAccess;
import fieldpost.server.editor.library.ScenarioLibraryService;
import fieldpost.server.game.BackdropRepository;
import fieldpost.server.game.RefereeAccess;
import fieldpost.server.game.SeatAccess;
import fieldpost.server.game.access.GameAccessService;
import fieldpost.server.game.balance.BalanceService;
import fieldpost.server.game.command.WorkingDraftService;
import fieldpost.server.game.letters.MessageService;
import fieldpost.server.game.polls.PollService;
import fieldpost.server.game.rehearsal.RehearsalService;
import fieldpost.server.game.schedule.ScheduleForm;
import fieldpost.server.game.schedule.ScheduleService;
import fieldpost.server.game.seats.SeatingService;
import fieldpost.server.game.turns.RefereeViewService;
import fieldpost.server.game.turns.RulingService;
import fieldpost.server.game.turns.TakeBackService;
import fieldpost.server.game.turns.TurnService;
import fieldpost.server.inbox.Post;
import fieldpost.server.mail.MailboxRepository;
import fieldpost.server.mail.RestoreHoldRepository;
import fieldpost.simulation.rehearsal.Rehearsal;
import fieldpost.systems.platoon.staff.Plan;
import fieldpost.testing.Person;
import fieldpost.testing.Program;
import fieldpost.testing.ReceivedMail;
import fieldpost.testing.TestGame;
import fieldpost.testing.TestServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.util.FileSystemUtils;
import tools.jackson.databind.json.JsonMapper;

/** Writes a {@link Release}; see {@code ops/keep-release}. Its name keeps it out of the suite, whose games it would back up. */
class ReleaseWriter {
    private static final int OPEN_TURN = 3;

    /** After turn 2 these leave an opsheet in each state. */
    private static final Map<String, String> CROSSROADS_TURN_2 = Map.of(
            "garrison", "declare-failure hold-village",
            "first", """
                    opsheet flank attack
                      units b
                      zone 0101-1610
                      objective 1306
                      failure 0208
                    end
                    """);

    private static final String STANDBY = """
              opsheet fall-back move
                units a
                zone 0101-1610
                objective 0105
                failure 0105
                standby
              end
              artillery prep\
            """;

    @Test
    void write(@TempDir Path scratch) throws IOException {
        Path target = Release.ALL.resolve(Objects.requireNonNull(System.getProperty("release"), "-Drelease=NAME"));
        assertThat(target).as("a release is never written again").doesNotExist();
        var release = new Release(scratch);
        TestServer server = TestServer.shared();

        TestGame platoon = midGame(
                release, "crossroads", bundled("crossroads").replace("  artillery prep", STANDBY), CROSSROADS_TURN_2);
        assertThat(Saves.write(server.bean(RefereeViewService.class)
                        .battle(platoon.desk())
                        .state()))
                .contains(Stream.of(Plan.Status.values())
                        .map(status -> "\"status\":\"" + status)
                        .toList());
        for (String name : List.of("millers-ford", "dawn-crossing", "glitz-and-gritz", "landing-party")) {
            midGame(release, name, bundled(name), Map.of());
        }
        againstTheComputer(server);
        Files.writeString(release.keys(), ContractJson.pretty(fillTheRest(server, platoon)));
        assertThat(new Operator(TestServer.database()).backUp(release.backup())).startsWith("0 ");
        server.bean(RestoreHoldRepository.class).lift();
        try (var zip = new ZipFile(release.backup().toFile())) {
            assertThat(zip.stream()
                            .filter(table -> table.getSize() == 0 && !KeptRows.PASSING.contains(table.getName())))
                    .as("tables to fill here")
                    .isEmpty();
        }

        String description = Program.administrator().get("/api/openapi.json").body();
        Files.writeString(release.description(), indented(description.replace(server.url(""), "")));
        Files.write(release.names(), PublicNames.of(server));
        Files.write(release.records(), StoredRecords.of(server));
        FileSystemUtils.copyRecursively(scratch, target);
    }

    /** Two turns are published, and the third has orders, a draft and a ruling. */
    private static TestGame midGame(Release release, String name, String scenario, Map<String, String> turn2)
            throws IOException {
        TestServer server = TestServer.shared();
        TestGame game = TestGame.of(server, scenario);
        RefereeAccess desk = game.desk();
        GameSetup<?> setup = server.bean(RefereeViewService.class).setup(desk);
        Seat seat = setup.scenario().seats().get(1);
        String player = game.invite(seat.id());
        server.bean(BackdropRepository.class)
                .lay(desk, new BackdropRepository.Picture(picture().jpeg(), 40));
        server.bean(ScheduleService.class)
                .set(desk, new ScheduleForm("Europe/Berlin", "", List.of("sunday"), "20:00", "24", false, ""));
        server.bean(PollService.class).put(desk, unopposedRule(setup.system().catalogue()), "Shall we?", false);
        game.start();
        server.bean(RulingService.class).make(desk, 1, "tell " + seat.side() + " " + RULING, "The season.");
        game.resolve().publish();
        server.bean(TakeBackService.class).takeBack(desk, 1, true, "A misread order.");
        if (game.progress().isOpen(1)) {
            game.resolve();
        }
        game.publish();
        turn2.forEach(game::order);
        game.resolve().publish().order(seat.id(), ORDERS);
        server.bean(RulingService.class)
                .make(desk, OPEN_TURN, "tell " + seat.side() + " " + RULING, "It has not lifted.");
        SeatAccess access = game.accessOf(player, seat.id());
        server.bean(MessageService.class).send(access, "referee", MESSAGE);
        server.bean(WorkingDraftService.class).save(access, OPEN_TURN, 1, "# Half a thought", 0);

        Files.write(release.archive(name), server.bean(GameExportService.class).archive(desk));
        String report = Program.of(game.refereesAddress())
                .get("/api" + game.path("/turns/2/reports/" + seat.side()))
                .body();
        Files.writeString(Release.reportOf(release.archive(name)), indented(report));
        return game;
    }

    /** The computer has written orders, a vote was carried, and the player's last mail had a fault. */
    private static void againstTheComputer(TestServer server) {
        TestGame game = TestGame.of(server, bundled("crossroads")).computer("garrison");
        String player = game.invite("first");
        game.start().awaitJobs();
        PollService polls = server.bean(PollService.class);
        polls.put(game.desk(), "ambush", "", false);
        polls.vote(game.accessOf(player, "first"), "ambush", true);
        polls.close(game.desk(), "ambush");
        game.awaitJobs().resolve().publish().awaitJobs();
        Post.deliver(Post.reply(server.lastMailTo(player), TestServer.CLOCK.instant(), "", "unit nobody hold"));
        server.bean(MailboxRepository.class)
                .add(
                        "an advertisement",
                        new MailboxRepository.PassedOver(
                                TestServer.CLOCK.instant(), "shop@example.org", "Dice", "It names no game."));
    }

    /** Every table that no archive holds. */
    private static Release.Keys fillTheRest(TestServer server, TestGame game) {
        String player =
                server.bean(RefereeViewService.class).seats(game.desk()).get(1).player();
        String invitation = server.mailTo(player).get(0).signInPath();
        ReceivedMail report = server.lastMailTo(player);
        Post.deliver(Post.reply(report, TestServer.CLOCK.instant(), "", "unit fo1 hold"));
        Person referee = game.signInReferee();
        Visitor visitor = game.visitor(game.refereesAddress());
        ScenarioAccess scenario = ownScenario(server, visitor);
        UUID battle = secondBattle(server, referee, visitor);

        BalanceService balances = server.bean(BalanceService.class);
        balances.begin(BalanceService.scopeOf(game.desk()), balances.scenarioOf(game.desk()), 2, "ambush");
        server.bean(RehearsalService.class)
                .start(game.accessOf(player, "first"), "", new Rehearsal.Suppositions(List.of(), List.of(), 2, 2));
        await().atMost(Duration.ofMinutes(2))
                .until(() -> server.sql()
                        .sql("select bool_and(state = 'DONE') from job")
                        .query(Boolean.class)
                        .single());

        server.awaitCourier();
        server.sql().sql("insert into hold values (now())").update();
        server.bean(MessageService.class).send(game.desk(), "seat:first", "It is.");
        return new Release.Keys(
                game.refereesAddress(),
                player,
                Program.of(game.refereesAddress()).token(),
                invitation,
                report.header("Reply-To"),
                server.sql()
                        .sql("select session_id from spring_session where principal_name = ?")
                        .param(visitor.getName())
                        .query(String.class)
                        .single(),
                game.desk().game(),
                battle,
                scenario.scenario());
    }

    /** With a picture, and with one seat fewer than the campaign's first battle. */
    private static ScenarioAccess ownScenario(TestServer server, Visitor referee) {
        ScenarioLibraryService library = server.bean(ScenarioLibraryService.class);
        ScenarioAccess scenario = library.add(referee, bundled("landing-party"));
        server.bean(ScanService.class).lay(scenario, picture());
        library.revise(
                scenario,
                OptionalInt.empty(),
                "send the reserve home",
                file -> file.without(YamlPath.of("sides", 1, "formations", 1))
                        .without(YamlPath.of("orders"))
                        .with(YamlPath.of("title"), "Second Landing")
                        .with(YamlPath.of("map", "backdrop", "shown"), "yes"));
        return scenario;
    }

    private static UUID secondBattle(TestServer server, Person referee, Visitor visitor) {
        String file = CampaignFile.bundled("russians-are-coming")
                .orElseThrow()
                .replace("russians-are-coming/millers-bridge", "Second Landing");
        String path = referee.open("/campaigns/new")
                .fill("text", file)
                .press("Use this file")
                .path();
        RefereeAccess first = server.bean(GameAccessService.class).desk(visitor, UUID.fromString(path.split("/")[2]));
        server.bean(SeatingService.class)
                .invite(
                        first,
                        server.bean(RefereeViewService.class).seats(first).stream()
                                .map(state -> state.seat().id())
                                .collect(Collectors.toMap(seat -> seat, TestServer::address)));
        TurnService turns = server.bean(TurnService.class);
        turns.start(first);
        server.bean(RulingService.class).make(first, 1, "end game", "The tide turns.");
        turns.resolve(first, 1);
        turns.publish(first, 1, OptionalInt.empty());
        RefereeAccess second =
                server.bean(CampaignService.class).next(visitor, first).desk();
        turns.start(second);
        return second.game();
    }

    private static String bundled(String scenario) {
        return ScenarioFile.bundled(scenario, Fieldpost.SYSTEMS).orElseThrow();
    }

    private static Scan picture() {
        return Scan.of(ScanPhotographs.spotted("png"));
    }

    private static String indented(String json) {
        return ContractJson.pretty(JsonMapper.shared().readTree(json));
    }

    private static String unopposedRule(RuleCatalogue catalogue) {
        return catalogue.rules().stream()
                .filter(rule -> rule.hasSwitch() && catalogue.rivalsOf(rule).isEmpty())
                .findFirst()
                .orElseThrow()
                .key();
    }
}
