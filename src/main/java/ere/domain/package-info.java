/**
 * What is true of mentions and clusters whatever stores or delivers them. It uses only the JDK and
 * text libraries, and has no global state.
 */
@NullMarked
package ere.domain;

import org.jspecify.annotations.NullMarked;
