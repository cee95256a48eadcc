/** Play by mail: reads the mailbox, takes orders from replies, and answers them. */
@NullMarked
package fieldpost.inbox;

import org.jspecify.annotations.NullMarked;
