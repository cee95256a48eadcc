/** Parts of the public rules that any rule system may use. */
@NullMarked
package fieldpost.systems.common.rules;

import org.jspecify.annotations.NullMarked;
