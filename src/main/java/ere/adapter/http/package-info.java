/** Health checks and metrics. */
@NullMarked
package ere.adapter.http;

import org.jspecify.annotations.NullMarked;
