/** Commands that read rows from a file. */
@NullMarked
package ere.cli.file;

import org.jspecify.annotations.NullMarked;
