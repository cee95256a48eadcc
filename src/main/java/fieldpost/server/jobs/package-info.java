/** A bounded queue, kept in the database, for work that plays many games. */
@NullMarked
package fieldpost.server.jobs;

import org.jspecify.annotations.NullMarked;
