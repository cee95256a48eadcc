package fieldpost.released;

import static fieldpost.released.Release.MESSAGE;
import static fieldpost.released.Release.ORDERS;
import static fieldpost.released.Release.RULING;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import fieldpost.Fieldpost;
import fieldpost.account.Visitor;
import fieldpost.backdrop.Scan;
import fieldpost.backdrop.Scans;
import fieldpost.campaign.CampaignFile;
import fieldpost.database.Operator;
import fieldpost.engine.Seat;
import fieldpost.engine.Setup;
import fieldpost.format.ContractJson;
import fieldpost.format.Saves;
import fieldpost.format.ScenarioFile;
import fieldpost.format.Trail;
import fieldpost.game.Admission;
import fieldpost.game.Backdrops;
import fieldpost.game.Chair;
import fieldpost.game.Desk;
import fieldpost.game.archives.Exports;
import fieldpost.game.campaigns.Campaigns;
import fieldpost.game.command.WorkingDrafts;
import fieldpost.game.polls.Polls;
import fieldpost.game.post.Messages;
import fieldpost.game.schedule.Schedules;
import fieldpost.game.schedule.TypedTerms;
import fieldpost.game.seats.Seating;
import fieldpost.game.trials.Rehearsals;
import fieldpost.game.trials.Weighings;
import fieldpost.game.turns.Overview;
import fieldpost.game.turns.Rulings;
import fieldpost.game.turns.TakeBacks;
import fieldpost.game.turns.Turns;
import fieldpost.inbox.Post;
import fieldpost.library.Authorship;
import fieldpost.library.Library;
import fieldpost.outbox.Hold;
import fieldpost.rulebook.Catalogue;
import fieldpost.simulation.Rehearsal;
import fieldpost.systems.platoon.staff.Plan;
import fieldpost.testing.Person;
import fieldpost.testing.Program;
import fieldpost.testing.ReceivedMail;
import fieldpost.testing.TestGame;
import fieldpost.testing.TestServer;
import fieldpost.web.editor.Snapshots;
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
        assertThat(Saves.write(
                        server.bean(Overview.class).battle(platoon.desk()).state()))
                .contains(Stream.of(Plan.Status.values())
                        .map(status -> "\"status\":\"" + status)
                        .toList());
        for (String name : List.of("millers-ford", "glitz-and-gritz", "landing-party")) {
            midGame(release, name, bundled(name), Map.of());
        }
        Files.writeString(release.keys(), ContractJson.pretty(fillTheRest(server, platoon)));
        assertThat(new Operator(TestServer.database()).backUp(release.backup())).startsWith("0 ");
        server.bean(Hold.class).lift();
        try (var zip = new ZipFile(release.backup().toFile())) {
            assertThat(zip.stream().filter(table -> table.getSize() == 0))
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
        Desk desk = game.desk();
        Setup<?> setup = server.bean(Overview.class).setup(desk);
        Seat seat = setup.scenario().seats().get(1);
        String player = game.invite(seat.id());
        server.bean(Backdrops.class).lay(desk, new Backdrops.Picture(picture().jpeg(), 40));
        server.bean(Schedules.class)
                .set(desk, new TypedTerms("Europe/Berlin", "", List.of("sunday"), "20:00", "24", false, ""));
        server.bean(Polls.class).put(desk, unopposedRule(setup.system().catalogue()), "Shall we?");
        game.start();
        server.bean(Rulings.class).make(desk, 1, "tell " + seat.side() + " " + RULING, "The season.");
        game.resolve().publish();
        server.bean(TakeBacks.class).takeBack(desk, 1, true, "A misread order.");
        if (game.progress().isOpen(1)) {
            game.resolve();
        }
        game.publish();
        turn2.forEach(game::order);
        game.resolve().publish().order(seat.id(), ORDERS);
        server.bean(Rulings.class).make(desk, OPEN_TURN, "tell " + seat.side() + " " + RULING, "It has not lifted.");
        Chair chair = game.chairOf(player, seat.id());
        server.bean(Messages.class).send(chair, "referee", MESSAGE);
        server.bean(WorkingDrafts.class).save(chair, OPEN_TURN, 1, "# Half a thought", 0);

        Files.write(release.archive(name), server.bean(Exports.class).archive(desk));
        String report = Program.of(game.refereesAddress())
                .get("/api" + game.path("/turns/2/reports/" + seat.side()))
                .body();
        Files.writeString(Release.reportOf(release.archive(name)), indented(report));
        return game;
    }

    /** Every table that no archive holds. */
    private static Release.Keys fillTheRest(TestServer server, TestGame game) {
        String player = server.bean(Overview.class).seats(game.desk()).get(1).player();
        String invitation = server.mailTo(player).get(0).signInPath();
        ReceivedMail report = server.lastMailTo(player);
        Post.deliver(Post.reply(report, TestServer.CLOCK.instant(), "", "unit fo1 hold"));
        Person referee = game.signInReferee();
        Visitor visitor = game.visitor(game.refereesAddress());
        Authorship scenario = ownScenario(server, visitor);
        UUID battle = secondBattle(server, referee, visitor);

        Weighings weighings = server.bean(Weighings.class);
        weighings.begin(Weighings.scopeOf(game.desk()), weighings.scenarioOf(game.desk()), 2, "ambush");
        server.bean(Rehearsals.class)
                .start(game.chairOf(player, "first"), "", new Rehearsal.Suppositions(List.of(), List.of(), 2, 2));
        await().atMost(Duration.ofMinutes(2))
                .until(() -> server.sql()
                        .sql("select count(*) = 2 from job where state = 'DONE'")
                        .query(Boolean.class)
                        .single());

        server.awaitCourier();
        server.sql().sql("insert into hold values (now())").update();
        server.bean(Messages.class).send(game.desk(), "seat:first", "It is.");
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
    private static Authorship ownScenario(TestServer server, Visitor referee) {
        Library library = server.bean(Library.class);
        Authorship scenario = library.add(referee, bundled("landing-party"));
        server.bean(Scans.class).lay(scenario, picture());
        library.revise(
                scenario,
                OptionalInt.empty(),
                "send the reserve home",
                file -> file.without(Trail.of("sides", 1, "formations", 1))
                        .without(Trail.of("orders"))
                        .with(Trail.of("title"), "Second Landing")
                        .with(Trail.of("map", "backdrop", "shown"), "yes"));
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
        Desk first = server.bean(Admission.class).desk(visitor, UUID.fromString(path.split("/")[2]));
        server.bean(Seating.class)
                .invite(
                        first,
                        server.bean(Overview.class).seats(first).stream()
                                .map(state -> state.seat().id())
                                .collect(Collectors.toMap(seat -> seat, TestServer::address)));
        Turns turns = server.bean(Turns.class);
        turns.start(first);
        server.bean(Rulings.class).make(first, 1, "end game", "The tide turns.");
        turns.resolve(first, 1);
        turns.publish(first, 1, OptionalInt.empty());
        Desk second = server.bean(Campaigns.class).next(visitor, first).desk();
        turns.start(second);
        return second.game();
    }

    private static String bundled(String scenario) {
        return ScenarioFile.bundled(scenario, Fieldpost.SYSTEMS).orElseThrow();
    }

    private static Scan picture() {
        return Scan.of(Snapshots.spotted("png"));
    }

    private static String indented(String json) {
        return ContractJson.pretty(JsonMapper.shared().readTree(json));
    }

    private static String unopposedRule(Catalogue catalogue) {
        return catalogue.rules().stream()
                .filter(rule -> rule.hasSwitch() && catalogue.rivalsOf(rule).isEmpty())
                .findFirst()
                .orElseThrow()
                .key();
    }
}
