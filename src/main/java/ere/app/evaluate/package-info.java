/** Measuring how well labelled rows are resolved. */
@NullMarked
package ere.app.evaluate;

import org.jspecify.annotations.NullMarked;
