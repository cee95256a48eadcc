/** The map as SVG and PNG. It begins at {@code MapSheet}. */
@NullMarked
package fieldpost.render.map;

import org.jspecify.annotations.NullMarked;
