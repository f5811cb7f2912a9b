/** Reports for people, as text and as HTML pages. */
@NullMarked
package ere.adapter.report;

import org.jspecify.annotations.NullMarked;
