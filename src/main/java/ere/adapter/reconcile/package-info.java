/** The W3C Reconciliation API 0.2 over HTTP, and who may use it. */
@NullMarked
package ere.adapter.reconcile;

import org.jspecify.annotations.NullMarked;
