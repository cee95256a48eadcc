/** The PostgreSQL that Fieldpost brings along, for when no outside one is set. */
@NullMarked
package fieldpost.database;

import org.jspecify.annotations.NullMarked;
