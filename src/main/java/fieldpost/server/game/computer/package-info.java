/** The computer's seats, its standing in for a missed deadline, and its suggestions: when it thinks, and on what. */
@NullMarked
package fieldpost.server.game.computer;

import org.jspecify.annotations.NullMarked;
