/** Fire of every kind, close combat, and what they do to morale. */
@NullMarked
package fieldpost.systems.platoon.umpire.combat;

import org.jspecify.annotations.NullMarked;
