/** Standing opsheets and contacts, for any rule system. Nothing here can reach the truth. */
@NullMarked
package fieldpost.systems.common.staff;

import org.jspecify.annotations.NullMarked;
