/** The web server, by feature: each has its controllers, services and repositories together. */
@NullMarked
package fieldpost.server;

import org.jspecify.annotations.NullMarked;
