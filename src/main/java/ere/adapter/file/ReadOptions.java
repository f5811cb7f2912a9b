package ere.adapter.file;

import ere.app.table.DateColumn;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What the user says about a file.
 *
 * @param columns headers by field; an empty header leaves the field out
 * @param country for rows that have none
 * @param source the client's {@code source_id}, for rows that have none
 * @param sheet of a workbook; null for the first that holds a table
 * @param otherTypes configured entity types whose rows do not belong in this run
 * @param dates how 03/04/1980 is meant; null to tell from its column
 * @param sums the headers of the columns that will be added up
 */
public record ReadOptions(
    Map<String, List<String>> columns,
    @Nullable String country,
    @Nullable String source,
    @Nullable String sheet,
    Set<String> otherTypes,
    DateColumn.@Nullable Order dates,
    List<String> sums) {
  public static final ReadOptions NONE =
      new ReadOptions(Map.of(), null, null, null, Set.of(), null, List.of());
}
