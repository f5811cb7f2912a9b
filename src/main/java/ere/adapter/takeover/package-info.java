/** All that knows the Python engine's database and Splink's model file. */
@NullMarked
package ere.adapter.takeover;

import org.jspecify.annotations.NullMarked;
