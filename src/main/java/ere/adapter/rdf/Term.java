package ere.adapter.rdf;

import org.jspecify.annotations.Nullable;

/** An RDF term. A literal is its text alone, without language or datatype. */
record Term(Kind kind, String text) implements Comparable<Term> {
  enum Kind {
    IRI,
    BLANK,
    LITERAL
  }

  static Term iri(String iri) {
    return new Term(Kind.IRI, iri);
  }

  static Term blank(String label) {
    return new Term(Kind.BLANK, "_:" + label);
  }

  static Term literal(String text) {
    return new Term(Kind.LITERAL, text);
  }

  // Written out because a record's own two are slow to link and to run on a cold JVM.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Term term && kind == term.kind && text.equals(term.text);
  }

  @Override
  public int hashCode() {
    return text.hashCode();
  }

  /** Lets a hash table stay fast when a document's names are made to collide. */
  @Override
  public int compareTo(Term other) {
    return kind == other.kind ? text.compareTo(other.text) : kind.compareTo(other.kind);
  }
}
