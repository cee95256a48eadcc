package fieldpost.testing;

import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.springframework.context.ApplicationContext;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.scheduling.config.ScheduledTask;
import org.springframework.scheduling.config.ScheduledTaskHolder;

/**
 * The mail round of the shared server, made when a test looks for mail. Drawing a report's map takes longer than most
 * tests, so letters that a test never looked for are thrown away after it.
 */
public final class Courier implements AfterEachCallback {
    private static volatile Runnable round = () -> {};
    private static volatile Runnable clearing = () -> {};

    /** Takes the round off this server's timer. */
    static void takeOver(ApplicationContext server) {
        ScheduledTask timed = server.getBean(ScheduledTaskHolder.class).getScheduledTasks().stream()
                .filter(task -> task.toString().endsWith("MailDeliveryTask.makeRound"))
                .findFirst()
                .orElseThrow();
        timed.cancel(false);
        round = timed.getTask().getRunnable();
        clearing = () -> server.getBean(JdbcClient.class)
                .sql("delete from mail where state = 'WAITING'")
                .update();
    }

    static void makeRound() {
        round.run();
    }

    @Override
    public void afterEach(ExtensionContext test) {
        clearing.run();
    }
}
