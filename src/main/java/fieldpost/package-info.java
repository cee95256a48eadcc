/** The application's root: the only place that lists the rule systems. */
@NullMarked
package fieldpost;

import org.jspecify.annotations.NullMarked;
