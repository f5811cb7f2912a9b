/**
 * The log's two formats, text and JSON, as layouts for Logback, and the appender that uses them.
 */
package ere.adapter.log;
