package ere.app.queue;

/** Why a request gets an error response. */
public enum Refusal {
  /** Not a request: bad UTF-8 or JSON, a schema violation, or past the size limit. */
  MALFORMED,
  /** A request whose entity type or content cannot be used. */
  UNUSABLE,
  /** A known mention with other values, or another triad with a known mention's id. */
  CONFLICT,
  /** A request that was made before its mention was erased. */
  ERASED,
  /** A bug of ours. */
  INTERNAL
}
