/** Makes a map of real ground. Whatever is wrong with its files is a {@code ScenarioFault}. */
@NullMarked
package fieldpost.files.ground;

import org.jspecify.annotations.NullMarked;
