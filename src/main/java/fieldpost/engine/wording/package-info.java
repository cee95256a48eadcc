/** Typed facts, and the one layer that puts them into words, from message bundles. */
@NullMarked
package fieldpost.engine.wording;

import org.jspecify.annotations.NullMarked;
