/** The form of a message, which a seat and the desk share. Like a seat's pages, it cannot reach the truth. */
@NullMarked
package fieldpost.web.messages;

import org.jspecify.annotations.NullMarked;
