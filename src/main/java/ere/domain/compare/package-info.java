/** What a comparison is, and those that fit any entity type: text, dates and wording. */
@NullMarked
package ere.domain.compare;

import org.jspecify.annotations.NullMarked;
