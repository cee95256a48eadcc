/** A bounded queue, kept in the database, for work that plays many games or thinks for the computer. */
@NullMarked
package fieldpost.server.jobs;

import org.jspecify.annotations.NullMarked;
