package ere.adapter.rdf;

import org.jspecify.annotations.Nullable;

/** Turns items, as they are read, into the triples of an RDF list. */
final class RdfList {
  private static final String FIRST = Iris.RDF + "first";
  private static final String REST = Iris.RDF + "rest";
  private static final Term NIL = Term.iri(Iris.RDF + "nil");

  private final Triples triples;
  private Term head = NIL;
  private @Nullable Term last;

  RdfList(Triples triples) {
    this.triples = triples;
  }

  void add(Term item) {
    Term cell = triples.newBlankNode();
    if (last == null) {
      head = cell;
    } else {
      triples.add(last, REST, cell);
    }
    triples.add(cell, FIRST, item);
    last = cell;
  }

  /** Closes the list and returns the term that stands for it. */
  Term end() {
    if (last != null) {
      triples.add(last, REST, NIL);
    }
    return head;
  }
}
