/** Reads {@code resolver.yaml}, and reads and writes model files. */
@NullMarked
package ere.adapter.config;

import org.jspecify.annotations.NullMarked;
