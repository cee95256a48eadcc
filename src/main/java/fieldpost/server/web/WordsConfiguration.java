package fieldpost.server.web;

import fieldpost.engine.wording.Language;
import fieldpost.engine.wording.Words;
import java.util.List;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.thymeleaf.spring6.SpringTemplateEngine;
import org.thymeleaf.spring6.dialect.SpringStandardDialect;
import org.thymeleaf.standard.expression.IStandardVariableExpressionEvaluator;
import org.thymeleaf.templateresolver.ITemplateResolver;

/** Makes every {@link Words} that a page's expression gives come out in the page's language. */
@Configuration(proxyBeanMethods = false)
class WordsConfiguration {
    /** For a game's word that a page has only as a key or in English: {@code ${@glossary.term(key)}}. */
    public record Glossary() {
        public Words term(String key) {
            return Words.term(key.replace('-', ' '));
        }

        public Words name(String english) {
            return Words.term(english);
        }
    }

    private static final class WordingDialect extends SpringStandardDialect {
        @Override
        public IStandardVariableExpressionEvaluator getVariableExpressionEvaluator() {
            IStandardVariableExpressionEvaluator plain = super.getVariableExpressionEvaluator();
            return (context, expression, execution) -> {
                Object value = plain.evaluate(context, expression, execution);
                return value instanceof Words words ? words.in(Language.of(context.getLocale())) : value;
            };
        }
    }

    @Bean
    Glossary glossary() {
        return new Glossary();
    }

    @Bean
    SpringTemplateEngine templateEngine(List<ITemplateResolver> resolvers) {
        var engine = new SpringTemplateEngine();
        engine.setDialect(new WordingDialect());
        resolvers.forEach(engine::addTemplateResolver);
        return engine;
    }
}
