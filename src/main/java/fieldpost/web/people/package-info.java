/** A person's own page, and the administrator's. */
@NullMarked
package fieldpost.web.people;

import org.jspecify.annotations.NullMarked;
