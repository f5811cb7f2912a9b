package ere.adapter.rdf;

/** Where a reader puts the triples of one document. */
abstract class Triples {
  private int blankNodes;

  static Triples discarded() {
    return new Triples() {
      @Override
      void add(Term subject, String predicate, Term object) {}
    };
  }

  abstract void add(Term subject, String predicate, Term object);

  /** A node that is none of the labelled ones, whose labels all start with {@code _:}. */
  final Term newBlankNode() {
    return new Term(Term.Kind.BLANK, Integer.toString(blankNodes++));
  }
}
