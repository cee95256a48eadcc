/** The sequence of play and its steps. */
@NullMarked
package fieldpost.systems.platoon.umpire;

import org.jspecify.annotations.NullMarked;
