/** Reads the two sides of a platoon scenario. */
@NullMarked
package fieldpost.systems.platoon.umpire.forces;

import org.jspecify.annotations.NullMarked;
