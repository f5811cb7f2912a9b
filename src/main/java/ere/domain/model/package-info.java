/** The Fellegi-Sunter model: a weight for each level of each comparison. */
@NullMarked
package ere.domain.model;

import org.jspecify.annotations.NullMarked;
