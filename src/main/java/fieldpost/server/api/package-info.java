/** The HTTP API: the same services as the pages, for programs. */
@NullMarked
package fieldpost.server.api;

import org.jspecify.annotations.NullMarked;
