package fieldpost.testing;

import fieldpost.engine.Appointment;
import fieldpost.server.account.AccountService;
import fieldpost.server.account.EmailAddress;
import fieldpost.server.account.Visitor;
import fieldpost.server.game.GameProgress;
import fieldpost.server.game.RefereeAccess;
import fieldpost.server.game.SeatAccess;
import fieldpost.server.game.SeatOrders;
import fieldpost.server.game.access.GameAccessService;
import fieldpost.server.game.command.CommanderService;
import fieldpost.server.game.seats.SeatingService;
import fieldpost.server.game.setup.GameSetupService;
import fieldpost.server.game.turns.RefereeViewService;
import fieldpost.server.game.turns.TurnService;
import fieldpost.tiny.Patrols;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;

/** A game on a test server, with short ways to bring it to where a test begins. */
public final class TestGame {
    private final TestServer server;
    private final String refereesAddress;
    private final Visitor referee;
    private final RefereeAccess desk;

    private TestGame(TestServer server, String scenario) {
        this.server = server;
        this.refereesAddress = server.appointReferee();
        this.referee = visitor(refereesAddress);
        this.desk = server.bean(GameSetupService.class).create(referee, scenario);
    }

    /** A new game with a referee of its own, not yet briefed. */
    public static TestGame of(TestServer server, String scenario) {
        return new TestGame(server, scenario);
    }

    /** The tiny system's scenario: seats {@code town} and {@code watch} against {@code coast} and {@code smugglers}. */
    public static TestGame nightWatch() {
        return of(TestServer.shared(), Patrols.scenario());
    }

    public RefereeAccess desk() {
        return desk;
    }

    public String path(String rest) {
        return "/games/" + desk.game() + rest;
    }

    public String refereesAddress() {
        return refereesAddress;
    }

    public Person signInReferee() {
        return server.signIn(refereesAddress);
    }

    /** Returns the new player's address. */
    public String invite(String seat) {
        String address = TestServer.address(seat);
        server.bean(SeatingService.class).invite(desk, Map.of(seat, address));
        return address;
    }

    /** A new player, who has followed his invitation. */
    public Person seat(String seat) {
        Person player = server.stranger();
        player.open(server.mailTo(invite(seat)).get(0).signInPath()).press("Take my seat");
        return player;
    }

    public Visitor visitor(String address) {
        return Visitor.of(server.bean(AccountService.class).of(new EmailAddress(address)));
    }

    public SeatAccess accessOf(String address, String seat) {
        return server.bean(GameAccessService.class).access(visitor(address), desk.game(), seat);
    }

    /** The referee's way into a seat. */
    public SeatAccess access(String seat) {
        return server.bean(GameAccessService.class).access(referee, desk.game(), seat);
    }

    public GameProgress progress() {
        return server.bean(RefereeViewService.class).progress(desk);
    }

    public TestGame computer(String... seats) {
        server.bean(SeatingService.class).giveToComputer(desk, List.of(seats), Appointment.Manner.FULL_STRENGTH);
        return this;
    }

    public TestGame awaitJobs() {
        server.awaitJobs(desk.game());
        return this;
    }

    /** For the present turn. */
    public SeatOrders orders(String seat) {
        return server.bean(CommanderService.class).orders(access(seat));
    }

    /** In a resolved turn, as the umpire was handed them. */
    public List<SeatOrders> played(int turn) {
        return server.bean(RefereeViewService.class).resolved(desk, turn).orders();
    }

    public TestGame brief() {
        server.bean(TurnService.class).brief(desk);
        return this;
    }

    public TestGame start() {
        server.bean(TurnService.class).start(desk);
        return this;
    }

    public TestGame order(String seat, String text) {
        server.bean(CommanderService.class).submit(access(seat), progress().turn(), text, OptionalInt.empty());
        return this;
    }

    public TestGame resolve() {
        server.bean(TurnService.class).resolve(desk, progress().turn());
        return this;
    }

    public TestGame publish() {
        server.bean(TurnService.class).publish(desk, progress().turn(), OptionalInt.empty());
        return this;
    }
}
