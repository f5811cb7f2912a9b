/**
 * What a {@link ere.domain.compare.Comparison} is, the Fellegi-Sunter {@link
 * ere.domain.compare.Model} that weighs its levels, and the comparisons that fit any entity type:
 * text, dates, wording and contacts.
 */
@NullMarked
package ere.domain.compare;

import org.jspecify.annotations.NullMarked;
