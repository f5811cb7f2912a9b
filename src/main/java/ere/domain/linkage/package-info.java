/** The rule by which a question is linked to at most one of a register's entities. */
@NullMarked
package ere.domain.linkage;

import org.jspecify.annotations.NullMarked;
