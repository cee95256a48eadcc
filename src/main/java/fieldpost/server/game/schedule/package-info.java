/** Deadlines, reminders, and the steps that a game takes by itself. */
@NullMarked
package fieldpost.server.game.schedule;

import org.jspecify.annotations.NullMarked;
