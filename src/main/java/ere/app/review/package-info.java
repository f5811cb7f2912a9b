/** The doubtful cases that a person is asked about, and what becomes of their answers. */
@NullMarked
package ere.app.review;

import org.jspecify.annotations.NullMarked;
