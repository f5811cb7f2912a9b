package ere.app.resolve;

import ere.domain.compare.Rarity;
import ere.domain.match.EntityType;
import ere.domain.match.Profile;
import ere.domain.match.Terms;
import ere.domain.text.Longs;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Proposes stored profiles to score against, for one entity type. It may propose pairs that no
 * blocking rule passes. Each distinct profile is one entry, numbered in order of arrival.
 */
public interface CandidateSource {
  /** Entries, and whether a budget kept the source from looking at all that it has. */
  @SuppressWarnings("ArrayRecordComponent") // never compared
  record Proposal(int[] entries, boolean cut) {}

  /** What a source may ask of the resolver. */
  interface Corpus extends Rarity {
    /** The entry of the profile with this {@link Profile#hash}, or -1. */
    int entry(long profileHash);
  }

  /** Makes the source that a type's settings ask for. */
  @FunctionalInterface
  interface Factory {
    CandidateSource create(EntityType type, Corpus corpus);
  }

  /** Starts a transaction, with the profiles that it will search for, should they be wanted. */
  default void lookAhead(Supplier<List<Profile>> upcoming) {}

  /**
   * What one mention looks for, in its turn.
   *
   * @param keysAcrossCountries null where the mention's own keys are all
   */
  record Query(Arrivals.Turn turn, @Nullable Longs keysAcrossCountries) {}

  List<Proposal> search(List<Query> queries);

  /**
   * Whether it also finds {@link Arrivals}, and can be searched by several threads while nothing is
   * added.
   */
  default boolean searchesAhead() {
    return false;
  }

  void add(int entry, Profile profile, Terms terms);

  /** Frees what it holds outside the off-heap tables. */
  default void close() {}
}
