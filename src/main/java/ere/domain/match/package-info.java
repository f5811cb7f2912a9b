/**
 * An entity type's blocking rules and comparisons together: from values to a profile, and from two
 * profiles to levels.
 */
@NullMarked
package ere.domain.match;

import org.jspecify.annotations.NullMarked;
