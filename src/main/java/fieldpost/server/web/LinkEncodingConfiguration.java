package fieldpost.server.web;

import org.springframework.boot.web.servlet.FilterRegistrationBean;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.web.servlet.resource.ResourceUrlEncodingFilter;

/** Spring would search the class path for every link of a page, in case it named a file that has a version. */
@Configuration(proxyBeanMethods = false)
class LinkEncodingConfiguration {
    /** Switching off the whole resource chain would also lose the webjars' addresses, which name no version. */
    @Bean
    FilterRegistrationBean<ResourceUrlEncodingFilter> noResourceUrlEncoding() {
        var registration = new FilterRegistrationBean<>(new ResourceUrlEncodingFilter());
        registration.setEnabled(false);
        return registration;
    }
}
