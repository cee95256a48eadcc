/** Mail, queued in the caller's transaction and sent after it. Knows nothing of games. */
@NullMarked
package fieldpost.outbox;

import org.jspecify.annotations.NullMarked;
