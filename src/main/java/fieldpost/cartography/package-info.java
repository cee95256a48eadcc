/** Edits of a scenario's map, each of which keeps the rest of its file in step. */
@NullMarked
package fieldpost.cartography;

import org.jspecify.annotations.NullMarked;
