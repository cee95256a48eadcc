package fieldpost.testing;

import fieldpost.account.Accounts;
import fieldpost.account.EmailAddress;
import fieldpost.account.Visitor;
import fieldpost.game.Admission;
import fieldpost.game.Chair;
import fieldpost.game.Desk;
import fieldpost.game.Games;
import fieldpost.game.Progress;
import fieldpost.game.command.CommandPost;
import fieldpost.game.seats.Seating;
import fieldpost.game.turns.Overview;
import fieldpost.game.turns.Turns;
import fieldpost.tiny.Patrols;
import java.util.Map;
import java.util.OptionalInt;

/** A game on a test server, with short ways to bring it to where a test begins. */
public final class TestGame {
    private final TestServer server;
    private final String refereesAddress;
    private final Visitor referee;
    private final Desk desk;

    private TestGame(TestServer server, String scenario) {
        this.server = server;
        this.refereesAddress = server.appointReferee();
        this.referee = visitor(refereesAddress);
        this.desk = server.bean(Games.class).create(referee, scenario);
    }

    /** A new game with a referee of its own, not yet briefed. */
    public static TestGame of(TestServer server, String scenario) {
        return new TestGame(server, scenario);
    }

    /** The tiny system's scenario: seats {@code town} and {@code watch} against {@code coast} and {@code smugglers}. */
    public static TestGame nightWatch() {
        return of(TestServer.shared(), Patrols.scenario());
    }

    public Desk desk() {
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
        server.bean(Seating.class).invite(desk, Map.of(seat, address));
        return address;
    }

    /** A new player, who has followed his invitation. */
    public Person seat(String seat) {
        Person player = server.stranger();
        player.open(server.mailTo(invite(seat)).get(0).signInPath()).press("Take my seat");
        return player;
    }

    public Visitor visitor(String address) {
        return Visitor.of(server.bean(Accounts.class).of(new EmailAddress(address)));
    }

    public Chair chairOf(String address, String seat) {
        return server.bean(Admission.class).chair(visitor(address), desk.game(), seat);
    }

    /** The referee's way into a seat. */
    public Chair chair(String seat) {
        return server.bean(Admission.class).chair(referee, desk.game(), seat);
    }

    public Progress progress() {
        return server.bean(Overview.class).progress(desk);
    }

    public TestGame brief() {
        server.bean(Turns.class).brief(desk);
        return this;
    }

    public TestGame start() {
        server.bean(Turns.class).start(desk);
        return this;
    }

    public TestGame order(String seat, String text) {
        server.bean(CommandPost.class).submit(chair(seat), progress().turn(), text, OptionalInt.empty());
        return this;
    }

    public TestGame resolve() {
        server.bean(Turns.class).resolve(desk, progress().turn());
        return this;
    }

    public TestGame publish() {
        server.bean(Turns.class).publish(desk, progress().turn(), OptionalInt.empty());
        return this;
    }
}
