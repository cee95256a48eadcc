package fieldpost.web.api;

import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.web.filter.UrlHandlerFilter;

/** A client that joins "/api/games" and "/" means the collection. */
@Configuration(proxyBeanMethods = false)
class TrailingSlash {
    @Bean
    UrlHandlerFilter gamesWithOrWithoutSlash() {
        return UrlHandlerFilter.trailingSlashHandler("/api/games").wrapRequest().build();
    }
}
