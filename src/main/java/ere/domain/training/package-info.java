/** Fitting a model's weights, with labels or without. */
@NullMarked
package ere.domain.training;

import org.jspecify.annotations.NullMarked;
