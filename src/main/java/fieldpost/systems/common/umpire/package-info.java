/** Rulings, objectives and the score, for any rule system. */
@NullMarked
package fieldpost.systems.common.umpire;

import org.jspecify.annotations.NullMarked;
