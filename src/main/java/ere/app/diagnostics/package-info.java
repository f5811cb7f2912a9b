/** The clock, and ways to say what happened that quote no content. */
@NullMarked
package ere.app.diagnostics;

import org.jspecify.annotations.NullMarked;
