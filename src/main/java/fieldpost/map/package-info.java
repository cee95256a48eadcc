/** Hexes, terrain, sight and paths. */
@NullMarked
package fieldpost.map;

import org.jspecify.annotations.NullMarked;
