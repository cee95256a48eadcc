/** Games played for the sake of an answer: rehearsals, and weighings of balance. */
@NullMarked
package fieldpost.game.trials;

import org.jspecify.annotations.NullMarked;
