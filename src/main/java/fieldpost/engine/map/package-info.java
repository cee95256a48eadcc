/** Hexes, terrain, sight and paths. */
@NullMarked
package fieldpost.engine.map;

import org.jspecify.annotations.NullMarked;
