/** Hexagonal maps from the Tiled editor. Whatever is wrong with one is a {@code ScenarioFault}. */
@NullMarked
package fieldpost.files.tiled;

import org.jspecify.annotations.NullMarked;
