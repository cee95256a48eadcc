/** The true state of a battle, and the sequence of play. */
@NullMarked
package fieldpost.systems.platoon.umpire;

import org.jspecify.annotations.NullMarked;
