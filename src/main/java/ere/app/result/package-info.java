/**
 * What a person gets from a resolved file: its rows with their clusters' names and sizes, a row for
 * each cluster with its totals, and the decisions worth a look. {@link
 * ere.app.result.ClusteredRows} holds the rows meanwhile, off the heap.
 */
@NullMarked
package ere.app.result;

import org.jspecify.annotations.NullMarked;
