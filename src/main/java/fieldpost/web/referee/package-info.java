/** The referee's pages, which are the only ones that show the truth while a game lasts. */
@NullMarked
package fieldpost.web.referee;

import org.jspecify.annotations.NullMarked;
