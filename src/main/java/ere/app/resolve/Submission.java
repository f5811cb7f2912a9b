package ere.app.resolve;

import ere.domain.match.EntityType;
import ere.domain.match.Profile;
import ere.domain.match.Terms;
import ere.domain.mention.Hints;
import ere.domain.mention.Mention;
import ere.domain.mention.MentionId;
import ere.domain.mention.RegisterRow;
import ere.domain.mention.Triad;
import ere.domain.mention.Values;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A mention made ready for deciding, which is work that any thread can do. */
public final class Submission {
  final Triad triad;
  final String type;
  final String extractor;
  final Hints hints;
  final MentionId id;
  final Values values;
  final long digest;
  final Profile profile;
  final Terms terms;
  final long characters;

  public Submission(EntityType type, Mention mention, Hints hints) {
    this.triad = mention.triad();
    this.type = type.name();
    this.extractor = mention.extractor();
    this.hints = hints;
    this.id = mention.triad().id();
    Values fields = type.canonical(mention.values());
    this.values = RegisterRow.in(mention.values()).map(row -> row.addTo(fields)).orElse(fields);
    this.digest = values.digest(type.fields());
    this.profile = type.matcher().profile(values);
    this.terms = type.matcher().terms(profile);

    this.characters = values.characters() + triad.sourceId().length() + triad.requestId().length();
  }

  /** With the earlier values of those fields for which it has none. */
  Submission keeping(Values earlier, List<String> fields, EntityType entityType) {
    Map<String, List<@Nullable String>> all = values.asRaw();
    fields.stream()
        .filter(earlier.fields()::contains)
        .forEach(field -> all.putIfAbsent(field, earlier.raw(field)));
    return all.size() == values.fields().size()
        ? this
        : new Submission(entityType, new Mention(triad, type, Values.ofRaw(all), extractor), hints);
  }

  public Profile profile() {
    return profile;
  }

  public MentionId id() {
    return id;
  }
}
