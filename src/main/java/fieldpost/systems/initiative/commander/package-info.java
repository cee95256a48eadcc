/** What the computer commander knows of battalions. */
@NullMarked
package fieldpost.systems.initiative.commander;

import org.jspecify.annotations.NullMarked;
