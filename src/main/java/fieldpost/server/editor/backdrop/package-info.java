/** A scan or photograph of a printed map, and how it lies under the grid. */
@NullMarked
package fieldpost.server.editor.backdrop;

import org.jspecify.annotations.NullMarked;
