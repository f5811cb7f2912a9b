package ere.adapter.rdf;

import ere.domain.InvalidInputException;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Finds the node that a document is about. A node of the class about which it says nothing else is
 * a reference to another entity. Between two that it describes we do not guess, since the wrong one
 * would be a wrong merge.
 */
final class EntityChoice extends Triples {
  private final Set<Term> undescribed;
  private final Set<Term> described = new HashSet<>();

  private EntityChoice(Set<Term> instances) {
    this.undescribed = new HashSet<>(instances);
  }

  /** With several instances, the document is read again for the triples that were not kept. */
  static Term among(Set<Term> instances, String rdfClass, Consumer<Triples> document) {
    if (instances.isEmpty()) {
      throw new InvalidInputException("The content holds no node of class <" + rdfClass + ">.");
    }
    if (instances.size() == 1) {
      return instances.iterator().next();
    }
    EntityChoice choice = new EntityChoice(instances);
    document.accept(choice);
    if (choice.described.size() != 1) {
      throw new InvalidInputException(
          "The content holds several entities (%d) of class <%s>. Send each as a mention of its own."
              .formatted(instances.size(), rdfClass));
    }
    return choice.described.iterator().next();
  }

  @Override
  void add(Term subject, String predicate, Term object) {
    if (!predicate.equals(Iris.RDF_TYPE) && undescribed.remove(subject)) {
      described.add(subject);
    }
  }
}
