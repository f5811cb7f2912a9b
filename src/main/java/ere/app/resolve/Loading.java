package ere.app.resolve;

import java.util.List;

/**
 * What a file's rows may do to a store.
 *
 * @param update whether a row replaces a stored one that has its id and other values
 * @param restore whether a row that was erased is stored again
 * @param lacking the fields for which the file has no column, and which an update leaves alone
 * @param author who the history names for an update
 */
public record Loading(boolean update, boolean restore, List<String> lacking, String author) {
  public static final Loading PLAIN = new Loading(false, false, List.of(), "");
}
