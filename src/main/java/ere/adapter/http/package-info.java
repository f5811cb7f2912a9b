/**
 * What is served over HTTP: the worker's health and metrics, and the W3C Reconciliation API 0.2.
 */
@NullMarked
package ere.adapter.http;

import org.jspecify.annotations.NullMarked;
