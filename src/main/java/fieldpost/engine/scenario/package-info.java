/** A scenario as its file sets it up, and the keys that such a file may have. */
@NullMarked
package fieldpost.engine.scenario;

import org.jspecify.annotations.NullMarked;
