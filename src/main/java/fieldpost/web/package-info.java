/** What all pages share: the home page, and how a route learns that its visitor has the right to it. */
@NullMarked
package fieldpost.web;

import org.jspecify.annotations.NullMarked;
