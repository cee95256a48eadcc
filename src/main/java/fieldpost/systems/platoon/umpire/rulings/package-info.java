/** What the referee may rule, and how a ruling changes a turn. */
@NullMarked
package fieldpost.systems.platoon.umpire.rulings;

import org.jspecify.annotations.NullMarked;
