/** The PostgreSQL that Fieldpost brings along for when no outside one is set, and backups of either. */
@NullMarked
package fieldpost.server.database;

import org.jspecify.annotations.NullMarked;
