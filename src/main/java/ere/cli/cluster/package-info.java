/** The commands that show, correct and rebuild a store's clusters. */
@NullMarked
package ere.cli.cluster;

import org.jspecify.annotations.NullMarked;
