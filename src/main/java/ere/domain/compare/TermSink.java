package ere.domain.compare;

/** Takes the hashes under which a mention is indexed. */
public interface TermSink {
  /** A telling word: searched for, counted and part of the signature. */
  void word(long term);

  /** A word too common to search for, which only helps to rank. */
  void commonWord(long term);

  /** Any other key to search for. */
  void key(long term);

  /**
   * A whole name. It is counted, and searched for alone and with each {@link #place}.
   *
   * @param town a hash of the mention's town, or 0
   */
  void wholeName(long term, int town);

  /** A place, by which the right one of many mentions with one name is found. */
  void place(long term);

  /** A term that is only counted, and over all countries. */
  void count(long term);

  /**
   * A number, a site or the like that should have one holder. The clusters that hold it are
   * counted.
   */
  default void number(long term) {}
}
