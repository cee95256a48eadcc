/** What all pages share: refusals and downloads. */
@NullMarked
package fieldpost.server.web;

import org.jspecify.annotations.NullMarked;
