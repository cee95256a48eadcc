/** Orders of battle, unit types and tables, to and from spreadsheets. */
@NullMarked
package fieldpost.files.sheets;

import org.jspecify.annotations.NullMarked;
