/** The commands. They start no server and need no database. */
@NullMarked
package fieldpost.cli;

import org.jspecify.annotations.NullMarked;
