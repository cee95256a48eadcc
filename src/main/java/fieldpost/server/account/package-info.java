/** People, and how they show who they are: links by mail, and API tokens. Knows nothing of games. */
@NullMarked
package fieldpost.server.account;

import org.jspecify.annotations.NullMarked;
