/** The referee's main page. */
@NullMarked
package fieldpost.server.game.desk;

import org.jspecify.annotations.NullMarked;
