/** Streams OpenStreetMap's files, and keeps only what touches one sheet. */
@NullMarked
package fieldpost.files.ground.osm;

import org.jspecify.annotations.NullMarked;
