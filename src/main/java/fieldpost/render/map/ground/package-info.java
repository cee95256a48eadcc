/** The topographic sheet, which is the same for every side and turn. */
@NullMarked
package fieldpost.render.map.ground;

import org.jspecify.annotations.NullMarked;
