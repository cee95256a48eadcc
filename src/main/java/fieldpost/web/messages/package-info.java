/** A seat's messages. Like the commander's other pages, it gets only its side's own types. */
@NullMarked
package fieldpost.web.messages;

import org.jspecify.annotations.NullMarked;
