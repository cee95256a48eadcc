package fieldpost;

import fieldpost.engine.RuleSystems;
import java.time.Clock;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.context.properties.ConfigurationPropertiesScan;
import org.springframework.boot.security.autoconfigure.UserDetailsServiceAutoConfiguration;
import org.springframework.context.annotation.Bean;
import org.springframework.scheduling.annotation.EnableScheduling;

/** The web server. Nobody has a password, so Spring's stock user is left out. */
@SpringBootApplication(exclude = UserDetailsServiceAutoConfiguration.class)
@ConfigurationPropertiesScan
@EnableScheduling
public class Server {

    static void serve(String[] args) {
        SpringApplication.run(Server.class, args);
    }

    @Bean
    RuleSystems systems() {
        return Fieldpost.SYSTEMS;
    }

    @Bean
    Clock clock() {
        return Clock.systemUTC();
    }
}
