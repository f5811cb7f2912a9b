/** The life of a model: which is in force, when it is trained, and how another is adopted. */
@NullMarked
package ere.app.model;

import org.jspecify.annotations.NullMarked;
