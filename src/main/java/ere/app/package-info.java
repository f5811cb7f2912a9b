/**
 * What all use cases share: the clock, threads, and ways to say what happened that quote no
 * content.
 */
@NullMarked
package ere.app;

import org.jspecify.annotations.NullMarked;
