/** Hexagonal maps from the Tiled editor. Whatever is wrong with one is a {@code ScenarioFault}. */
@NullMarked
package fieldpost.format.tiled;

import org.jspecify.annotations.NullMarked;
