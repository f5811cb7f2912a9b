/** Why two mentions do or do not match. */
@NullMarked
package ere.app.explain;

import org.jspecify.annotations.NullMarked;
