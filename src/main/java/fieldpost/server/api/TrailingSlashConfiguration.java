package fieldpost.server.api;

import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.web.filter.UrlHandlerFilter;

/** A client that joins "/api/games" and "/" means the collection. */
@Configuration(proxyBeanMethods = false)
class TrailingSlashConfiguration {
    @Bean
    UrlHandlerFilter gamesWithOrWithoutSlash() {
        return UrlHandlerFilter.trailingSlashHandler("/api/games").wrapRequest().build();
    }
}
