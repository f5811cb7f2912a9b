/**
 * An entity type's blocking rules and comparisons together: from values to a profile, from two
 * profiles to their evidence, and from many pairs to fitted weights. {@link
 * ere.domain.match.Matcher} is the way in.
 */
@NullMarked
package ere.domain.match;

import org.jspecify.annotations.NullMarked;
