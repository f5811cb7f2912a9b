/**
 * The two ways in: {@link Main} for the command line, and {@link Ere} for Java programs. Commands
 * parse options, call an operation and print its results.
 */
@NullMarked
package ere.cli;

import org.jspecify.annotations.NullMarked;
