/** The pages that show both sides the truth, once their game has ended. */
@NullMarked
package fieldpost.web.debrief;

import org.jspecify.annotations.NullMarked;
