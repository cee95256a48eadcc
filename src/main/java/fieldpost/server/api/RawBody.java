package fieldpost.server.api;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Tells the {@link ApiDescription} of a {@link LimitedBody} that a route reads for itself, by its media type. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
@interface RawBody {
    String value();
}
