/**
 * The rules of clusters: where a mention goes, what a curator's word or an erasure moves, and which
 * placements are doubtful. Mentions and clusters are known here by number.
 */
@NullMarked
package ere.domain.cluster;

import org.jspecify.annotations.NullMarked;
