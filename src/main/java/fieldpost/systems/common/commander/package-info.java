/** The computer commander of any system whose opsheets take effect at once. Nothing here can reach the truth. */
@NullMarked
package fieldpost.systems.common.commander;

import org.jspecify.annotations.NullMarked;
