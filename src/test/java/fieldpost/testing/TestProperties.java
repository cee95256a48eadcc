package fieldpost.testing;

import fieldpost.server.FieldpostProperties;
import java.util.Map;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.boot.context.properties.source.MapConfigurationPropertySource;

/** Settings for a part of the server that a test builds by itself. */
public final class TestProperties {
    private TestProperties() {}

    /** By their names without the prefix. The others have their defaults. */
    public static FieldpostProperties of(Map<String, String> settings) {
        return new Binder(new MapConfigurationPropertySource(settings)).bindOrCreate("", FieldpostProperties.class);
    }
}
