/** Skirmishes of 1879, one figure to a man, after A Colony at War. */
@NullMarked
package fieldpost.systems.skirmish;

import org.jspecify.annotations.NullMarked;
