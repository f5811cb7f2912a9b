package ere.app.table;

import java.util.List;

/**
 * A file cut into chunks. They are runs of rows in the file's order, never groups by country or
 * name, because placements depend on that order.
 *
 * @param digest of every row and of the mention read from it, so also of the options that matter
 */
public record Plan(String digest, List<Chunk> chunks) {
  /** Rows are counted from 0, and bytes are those of the cells' text in UTF-8. */
  public record Chunk(long firstRow, long rows, long bytes) {
    public long endRow() {
      return firstRow + rows;
    }
  }

  public long rows() {
    return chunks.isEmpty() ? 0 : chunks.get(chunks.size() - 1).endRow();
  }

  public long bytes() {
    return chunks.stream().mapToLong(Chunk::bytes).sum();
  }

  public int chunksWithin(long rows) {
    return (int) chunks.stream().filter(chunk -> chunk.endRow() <= rows).count();
  }
}
