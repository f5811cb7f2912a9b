/** Commands that measure, explain and change the model. */
@NullMarked
package ere.cli.model;

import org.jspecify.annotations.NullMarked;
