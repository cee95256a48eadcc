/** Play by mail: reads the mailbox, takes orders from replies, and answers them. */
@NullMarked
package fieldpost.server.inbox;

import org.jspecify.annotations.NullMarked;
