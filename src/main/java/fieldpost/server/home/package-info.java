/** A person's own pages: his games, and his account. */
@NullMarked
package fieldpost.server.home;

import org.jspecify.annotations.NullMarked;
