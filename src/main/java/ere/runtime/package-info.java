/**
 * The composition root: it reads the settings, sets the log up, and puts the application and its
 * adapters together.
 */
@NullMarked
package ere.runtime;

import org.jspecify.annotations.NullMarked;
