/** Mail, queued in the caller's transaction and sent after it. Knows nothing of games. */
@NullMarked
package fieldpost.server.mail;

import org.jspecify.annotations.NullMarked;
