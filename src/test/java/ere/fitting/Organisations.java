package ere.fitting;

import ere.accuracy.Corpora;
import ere.domain.address.AddressComparison;
import ere.domain.compare.Comparison;
import ere.domain.compare.TreeComparison;
import ere.domain.match.EntityType;
import ere.domain.match.Matcher;
import ere.domain.measure.FittedWeights;
import ere.domain.model.Factor;
import ere.domain.model.Model;
import ere.domain.name.NameComparison;
import java.util.ArrayList;
import java.util.List;

/** The default configuration, with other weights than the shipped ones. */
final class Organisations {
  private Organisations() {}

  static EntityType with(FittedWeights weights, Comparison<?>... more) {
    EntityType type = Corpora.ORGANISATION;
    List<Comparison<?>> all = new ArrayList<>();
    for (Comparison<?> one : type.matcher().comparisons()) {
      if (one instanceof NameComparison name) {
        all.addAll(
            NameComparison.withTrees(
                name.field(),
                name.countryField(),
                name.townField(),
                name.numberedFields(),
                weights));
      } else if (one instanceof AddressComparison at) {
        all.addAll(
            AddressComparison.withTrees(
                at.nuts(), at.postCode(), at.town(), at.street(), at.fullAddress(), weights));
      } else if (!(one instanceof TreeComparison)) {
        all.add(one);
      }
    }
    all.addAll(List.of(more));
    return new EntityType(
        type.name(),
        type.fields(),
        type.codes(),
        new Matcher(type.name(), all, type.matcher().rules(), "country_code", type.codes()),
        new Model(
            type.startingModel().prior(),
            all.stream().map(one -> new Factor(one.name(), one.levels())).toList()),
        type.threshold(),
        type.mergeThreshold(),
        type.topN(),
        type.minLinkWeight(),
        type.trainAt(),
        type.shortlist());
  }
}
