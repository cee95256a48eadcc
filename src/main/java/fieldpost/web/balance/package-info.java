/** The Balance tab, which a game's desk and the scenario editor share. */
@NullMarked
package fieldpost.web.balance;

import org.jspecify.annotations.NullMarked;
