package ere.domain.cluster;

import ere.domain.mention.MentionId;

/** A cluster offered in an answer. The first of an answer is the placement. */
public record Candidate(MentionId cluster, double confidence, double similarity) {}
