/**
 * The log's two formats, text and JSON, as layouts for Logback, and the appender that uses them.
 */
@NullMarked
package ere.adapter.log;

import org.jspecify.annotations.NullMarked;
