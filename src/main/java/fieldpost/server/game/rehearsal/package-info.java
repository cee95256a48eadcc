/** Playing a commander's draft forward against the enemies that he supposes. */
@NullMarked
package fieldpost.server.game.rehearsal;

import org.jspecify.annotations.NullMarked;
