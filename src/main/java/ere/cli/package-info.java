/**
 * The two ways in: {@link ere.cli.Main} for the command line, and {@link ere.cli.Ere} for Java
 * programs. Commands parse options, call an operation and print its results.
 */
@NullMarked
package ere.cli;

import org.jspecify.annotations.NullMarked;
