package fieldpost.server.game.store;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReentrantLock;
import org.springframework.aop.MethodBeforeAdvice;
import org.springframework.aop.framework.Advised;
import org.springframework.beans.factory.config.BeanPostProcessor;
import org.springframework.data.jpa.repository.Lock;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionSynchronization;
import org.springframework.transaction.support.TransactionSynchronizationManager;

/**
 * Lets only one transaction of this server at a time ask the database for a game's lock. The others wait here in the
 * order of their coming, without a connection, since a transaction takes one only with its first statement. It is
 * still the row's lock that keeps steps apart, on one server or several.
 */
@Component
final class GameLockQueue implements BeanPostProcessor {
    /** Then a waiter goes on to the database, which alone can tell a deadlock and end it. */
    private static final Duration PATIENCE = Duration.ofMinutes(2);

    private final LoadingCache<Object, ReentrantLock> queues =
            Caffeine.newBuilder().weakValues().build(game -> new ReentrantLock(true));

    @Override
    public Object postProcessAfterInitialization(Object bean, String name) {
        if (bean instanceof GameRepository && bean instanceof Advised repository) {
            repository.addAdvice(0, (MethodBeforeAdvice) (method, arguments, target) -> {
                if (method.isAnnotationPresent(Lock.class)) {
                    await(queues.get(Objects.requireNonNull(arguments[0])));
                }
            });
        }
        return bean;
    }

    private static void await(ReentrantLock queue) {
        if (!TransactionSynchronizationManager.isSynchronizationActive()) {
            throw new IllegalStateException("A game is locked only within a transaction.");
        }
        try {
            if (queue.tryLock(PATIENCE.toSeconds(), TimeUnit.SECONDS)) {
                TransactionSynchronizationManager.registerSynchronization(new TransactionSynchronization() {
                    @Override
                    public void afterCompletion(int status) {
                        queue.unlock();
                    }
                });
            }
        } catch (InterruptedException shutdown) {
            Thread.currentThread().interrupt();
            throw new CancellationException("The server is stopping.");
        }
    }
}
