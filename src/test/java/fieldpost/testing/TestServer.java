package fieldpost.testing;

import static org.awaitility.Awaitility.await;

import com.icegreen.greenmail.imap.AuthorizationException;
import com.icegreen.greenmail.store.FolderException;
import com.icegreen.greenmail.store.MailFolder;
import com.icegreen.greenmail.util.GreenMail;
import fieldpost.Fieldpost;
import fieldpost.Server;
import fieldpost.engine.RuleSystem;
import fieldpost.engine.RuleSystems;
import fieldpost.server.account.AccountService;
import fieldpost.server.account.EmailAddress;
import fieldpost.tiny.Patrols;
import java.sql.Timestamp;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.springframework.boot.SpringApplication;
import org.springframework.context.ApplicationContext;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.support.GenericApplicationContext;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.test.util.TestSocketUtils;

/**
 * The whole server on loopback, with a real PostgreSQL and real SMTP and IMAP servers. All tests share it, and keep out of
 * each other's way by using addresses and games of their own.
 */
public final class TestServer {
    public static final String ADMIN = "admin@example.org";
    public static final String ADMIN_TOKEN = "the-administrators-token";
    public static final String REPLY_ADDRESS = "orders@fieldpost.example";
    public static final TestClock CLOCK = new TestClock();

    private static final TestDatabase DATABASE = TestDatabase.start();
    private static final int IMAP_PORT = TestSocketUtils.findAvailableTcpPort();
    private static final GreenMail MAIL = new PromptMail(TestSocketUtils.findAvailableTcpPort(), IMAP_PORT);
    private static final AtomicInteger PEOPLE = new AtomicInteger();
    private static TestServer withMail;
    private static TestServer withoutMail;

    static {
        startMail();
    }

    private final int port = TestSocketUtils.findAvailableTcpPort();
    private final TestClock clock;
    private final ConfigurableApplicationContext context;
    private Person administrator;

    private TestServer(String mailHost, int mailPort) {
        // Tests of deadlines make the rounds themselves.
        this(DATABASE, CLOCK, mailHost, mailHost, mailPort, "1000d");
    }

    private TestServer(
            TestDatabase database,
            TestClock clock,
            String imapHost,
            String mailHost,
            int mailPort,
            String deadlineRound) {
        this.clock = clock;
        var application = new SpringApplication(Server.class);
        application.addInitializers((GenericApplicationContext beans) -> {
            beans.registerBean("testClock", Clock.class, () -> clock, bean -> bean.setPrimary(true));
            beans.registerBean("testSystems", RuleSystems.class, TestServer::systems, bean -> bean.setPrimary(true));
        });
        context = application.run(
                "--server.address=127.0.0.1",
                "--server.port=" + port,
                "--spring.datasource.url=" + database.url(),
                "--spring.datasource.username=" + database.user(),
                "--spring.datasource.password=" + database.password(),
                "--spring.mail.host=" + mailHost,
                "--spring.mail.port=" + mailPort,
                "--spring.mail.properties[mail.smtp.socketFactory.class]=" + PromptSockets.class.getName(),
                "--fieldpost.sign-in-answer=0ms",
                // All tests come from one address.
                "--fieldpost.sign-in.per-address=100000",
                "--fieldpost.reply-address=" + (imapHost.isEmpty() ? "" : REPLY_ADDRESS),
                "--fieldpost.imap.host=" + imapHost,
                "--fieldpost.imap.port=" + IMAP_PORT,
                "--fieldpost.imap.username=orders",
                "--fieldpost.imap.password=secret",
                "--fieldpost.imap.security=none",
                // Tests of replies make the rounds themselves.
                "--fieldpost.imap.interval=1000d",
                "--fieldpost.base-url=" + url(""),
                "--fieldpost.admin-email=" + ADMIN,
                "--fieldpost.admin-token=" + ADMIN_TOKEN,
                "--fieldpost.deadline-round=" + deadlineRound,
                // Tests wait for jobs and mail while other tests keep the cores busy.
                "--fieldpost.background-nice=0",
                "--fieldpost.mail-round=50ms");
    }

    /** Fieldpost's own, and the tiny one. */
    private static RuleSystems systems() {
        List<RuleSystem<?>> all = new ArrayList<>(Fieldpost.SYSTEMS.all());
        all.add(new Patrols());
        return new RuleSystems(all);
    }

    public static synchronized TestServer shared() {
        if (withMail == null) {
            withMail = new TestServer("127.0.0.1", MAIL.getSmtp().getPort());
            Courier.takeOver(withMail.context);
        }
        return withMail;
    }

    /** A second server on the same database, with no SMTP server set. */
    public static synchronized TestServer withoutMail() {
        if (withoutMail == null) {
            withoutMail = new TestServer("", 0);
        }
        return withoutMail;
    }

    /** Runs with one more server on the same database and SMTP server. It watches the deadlines by itself. */
    public static void withAnother(Consumer<TestServer> events) {
        var another = new TestServer(DATABASE, CLOCK, "127.0.0.1", "127.0.0.1", smtpPort(), "20ms");
        try {
            events.accept(another);
        } finally {
            another.context.close();
        }
    }

    /** Runs with a server that has a database and a clock of its own. It sends mail, but leaves the mailbox alone. */
    public static void on(TestDatabase database, Consumer<TestServer> events) {
        var own = new TestServer(database, new TestClock(), "", "127.0.0.1", smtpPort(), "1000d");
        try {
            events.accept(own);
        } finally {
            own.context.close();
        }
    }

    /** That of the shared servers. */
    public static TestDatabase database() {
        return DATABASE;
    }

    /** An address that no other test uses. */
    public static String address(String name) {
        return name + PEOPLE.incrementAndGet() + "@example.org";
    }

    public String url(String path) {
        return "http://127.0.0.1:" + port + path;
    }

    public ApplicationContext context() {
        return context;
    }

    public <T> T bean(Class<T> type) {
        return context.getBean(type);
    }

    public <T> T bean(String name, Class<T> type) {
        return context.getBean(name, type);
    }

    public <T> Collection<T> beans(Class<T> type) {
        return context.getBeansOfType(type).values();
    }

    /** He gets only five links in a quarter of an hour, so all tests share his browser. */
    public synchronized Person administrator() {
        if (administrator == null) {
            administrator = signIn(ADMIN);
        }
        return administrator;
    }

    public JdbcClient sql() {
        return bean(JdbcClient.class);
    }

    public Person stranger() {
        return new Person(this);
    }

    /** Signs in by a link that is asked for on the sign-in page and read from the SMTP server. */
    public Person signIn(String address) {
        shared().stranger().open("/sign-in").fill("email", address).press("Send me a link");
        Person person = stranger();
        person.open(shared().lastMailTo(address).signInPath()).press("Sign in");
        return person;
    }

    public String appointReferee() {
        String address = address("referee");
        bean(AccountService.class).appointReferee(new EmailAddress(address));
        return address;
    }

    public Person newReferee() {
        return signIn(appointReferee());
    }

    /** What the SMTP server holds for an address, oldest first, once all mail that is due has been tried. */
    public List<ReceivedMail> mailTo(String address) {
        awaitCourier();
        return Arrays.stream(MAIL.getReceivedMessagesForDomain(address))
                .map(ReceivedMail::read)
                .filter(mail -> mail.header("To").equals(address))
                .toList();
    }

    public ReceivedMail lastMailTo(String address) {
        List<ReceivedMail> all = mailTo(address);
        if (all.isEmpty()) {
            throw new AssertionError("no mail came for " + address);
        }
        return all.get(all.size() - 1);
    }

    /** Runs with the SMTP server down. It comes back with empty mailboxes. */
    public void duringMailOutage(Runnable events) {
        awaitCourier();
        MAIL.stop();
        try {
            events.run();
            awaitCourier();
        } finally {
            startMail();
        }
    }

    /** A game's letters, whether or not the server that wrote them sends mail. A job may run on either. */
    public List<String> subjectsOfMail(UUID game) {
        return sql().sql("select subject from mail where topic = ?")
                .param(game)
                .query(String.class)
                .list();
    }

    public void awaitJobs(UUID game) {
        await().atMost(Duration.ofMinutes(2))
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(20))
                .until(() -> sql().sql("select not exists (select from job where state = 'WAITING' and game_id = ?)")
                        .param(game)
                        .query(Boolean.class)
                        .single());
    }

    public void awaitCourier() {
        await().atMost(Duration.ofMinutes(2))
                .pollInSameThread()
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(20))
                .until(() -> {
                    Courier.makeRound();
                    return sql().sql("select not exists (select from mail where state = 'WAITING' and due_at <= ?)")
                            .param(Timestamp.from(clock.instant()))
                            .query(Boolean.class)
                            .single();
                });
    }

    public static int imapPort() {
        return IMAP_PORT;
    }

    public static int smtpPort() {
        return MAIL.getSmtp().getPort();
    }

    public static MailFolder newReplyFolder(String name) throws FolderException, AuthorizationException {
        return MAIL.getManagers()
                .getImapHostManager()
                .createMailbox(MAIL.getUserManager().getUser("orders"), name);
    }

    /** Runs with the mailbox refusing its password. Mail still arrives in it. */
    public static void duringMailboxOutage(Runnable events) {
        MAIL.getUserManager().getUser("orders").setPassword("changed");
        try {
            events.run();
        } finally {
            MAIL.getUserManager().getUser("orders").setPassword("secret");
        }
    }

    /** All that has come to the reply address, with its flags. */
    public static MailFolder replyFolder() throws FolderException {
        return MAIL.getManagers()
                .getImapHostManager()
                .getInbox(MAIL.getUserManager().getUser("orders"));
    }

    private static void startMail() {
        MAIL.start();
        MAIL.setUser(REPLY_ADDRESS, "orders", "secret");
    }
}
