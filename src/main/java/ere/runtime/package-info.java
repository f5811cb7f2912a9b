/**
 * The composition root: it reads the settings, and puts the application and its adapters together.
 */
@NullMarked
package ere.runtime;

import org.jspecify.annotations.NullMarked;
