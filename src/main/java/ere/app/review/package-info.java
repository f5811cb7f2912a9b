/**
 * What lets a person check the result: explanations of pairs, doubtful cases and their answers, and
 * evaluations against labels.
 */
@NullMarked
package ere.app.review;

import org.jspecify.annotations.NullMarked;
