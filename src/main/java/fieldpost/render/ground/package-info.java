/** The topographic sheet, which is the same for every side and turn. */
@NullMarked
package fieldpost.render.ground;

import org.jspecify.annotations.NullMarked;
