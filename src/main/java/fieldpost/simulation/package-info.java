/** Plays without a server: whole games on orders from files, and rule cases. */
@NullMarked
package fieldpost.simulation;

import org.jspecify.annotations.NullMarked;
