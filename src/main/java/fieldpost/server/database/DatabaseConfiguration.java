package fieldpost.server.database;

import fieldpost.server.FieldpostProperties;
import java.io.IOException;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Condition;
import org.springframework.context.annotation.ConditionContext;
import org.springframework.context.annotation.Conditional;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.type.AnnotatedTypeMetadata;

@Configuration(proxyBeanMethods = false)
class DatabaseConfiguration {

    /** Spring builds its connection pool from this bean, and so closes the pool before the database. */
    @Bean
    @Conditional(NoOutsideDatabase.class)
    EmbeddedDatabase embeddedDatabase(FieldpostProperties settings) throws IOException {
        return EmbeddedDatabase.open(EmbeddedDatabase.dataDir(settings.dataDir()));
    }

    /** A server that exits can be started again by whatever runs it; one that hangs cannot. */
    @Bean
    @Conditional(NoOutsideDatabase.class)
    DatabaseWatchdog databaseWatchdog(EmbeddedDatabase database) {
        return new DatabaseWatchdog(database, () -> System.exit(1));
    }

    static final class NoOutsideDatabase implements Condition {
        @Override
        public boolean matches(ConditionContext context, AnnotatedTypeMetadata metadata) {
            return context.getEnvironment()
                    .getProperty("spring.datasource.url", "")
                    .isBlank();
        }
    }
}
