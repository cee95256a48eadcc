/** The true state of a battle, between turns and while one is played. */
@NullMarked
package fieldpost.systems.platoon.umpire.battlefield;

import org.jspecify.annotations.NullMarked;
