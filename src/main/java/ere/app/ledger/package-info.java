/**
 * All state that is derived from the store, kept off the heap. The same code changes it when
 * something happens and when that is replayed at a start.
 */
@NullMarked
package ere.app.ledger;

import org.jspecify.annotations.NullMarked;
