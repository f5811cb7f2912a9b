/**
 * The {@link ere.app.resolve.Resolver}, which places mentions in transactions, with the models in
 * force and the {@link ere.app.resolve.Ledger}: all state that is derived from the store, kept off
 * the heap.
 */
@NullMarked
package ere.app.resolve;

import org.jspecify.annotations.NullMarked;
