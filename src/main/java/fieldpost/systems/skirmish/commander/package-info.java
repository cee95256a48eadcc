/** What the computer commander knows of sections. */
@NullMarked
package fieldpost.systems.skirmish.commander;

import org.jspecify.annotations.NullMarked;
