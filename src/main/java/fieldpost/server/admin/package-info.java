/** The administrator's page, and the server's metrics. */
@NullMarked
package fieldpost.server.admin;

import org.jspecify.annotations.NullMarked;
