/** Wally Simon's battalion game, in which a side keeps the initiative until it fails. */
@NullMarked
package fieldpost.systems.initiative;

import org.jspecify.annotations.NullMarked;
