package ere.adapter.rdf;

/** Where a parser puts what it reads. */
interface Triples {
  void add(Term subject, String predicate, Term object);
}
