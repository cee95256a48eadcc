/** A game or a campaign as one file, to keep or to take to another server. */
@NullMarked
package fieldpost.server.archives;

import org.jspecify.annotations.NullMarked;
