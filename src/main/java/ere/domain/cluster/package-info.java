/**
 * The rules of clusters: where a mention goes, and what a curator's word or an erasure moves.
 * Mentions and clusters are known here by number.
 */
@NullMarked
package ere.domain.cluster;

import org.jspecify.annotations.NullMarked;
