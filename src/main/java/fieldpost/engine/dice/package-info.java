/** Keyed rolls: each depends on the seed and on what is rolled for, never on other rolls. */
@NullMarked
package fieldpost.engine.dice;

import org.jspecify.annotations.NullMarked;
