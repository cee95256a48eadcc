/** Shapes, pens and letters, from which every picture is made. */
@NullMarked
package fieldpost.render.map.drawing;

import org.jspecify.annotations.NullMarked;
