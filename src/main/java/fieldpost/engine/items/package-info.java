/** Questions of small collections, for the code that a battle runs most often. */
@NullMarked
package fieldpost.engine.items;

import org.jspecify.annotations.NullMarked;
