/** Makes every form take effect once, however often a browser sends it. */
@NullMarked
package fieldpost.server.web.submission;

import org.jspecify.annotations.NullMarked;
