/** What the commands share: options, streams and progress. */
@NullMarked
package ere.cli.common;

import org.jspecify.annotations.NullMarked;
