package ere.adapter.index;

import ere.app.resolve.OffHeapTables;
import java.util.Objects;

/** An array of longs, which also serves as a log of records: a length, then the bytes. */
final class PagedList extends JournalledTable
    implements OffHeapTables.LongList, OffHeapTables.ByteLog {
  private static final int LONGS_A_LINE = 8;

  private final Pages pages;
  private long size;
  private long sizeAtBegin;

  PagedList(Pages pages) {
    this.pages = pages;
  }

  @Override
  public long size() {
    return size;
  }

  @Override
  public long get(long index) {
    return pages.getLong(Objects.checkIndex(index, size));
  }

  @Override
  public void prefetch(long[] indexes, int count) {
    pages.prefetch(indexes, count, 0);
  }

  @Override
  public void set(long index, long value) {
    if (Objects.checkIndex(index, size) < sizeAtBegin) {
      overwriting(index, pages.getLong(index));
    }
    pages.putLong(index, value);
  }

  @Override
  public void add(long value) {
    pages.reserve((size + 1) * Long.BYTES);
    pages.putLong(size++, value);
  }

  @Override
  public long append(byte[] record) {
    add(record.length);
    long address = size;
    long end = address + (record.length + Long.BYTES - 1) / Long.BYTES;
    pages.reserve(end * Long.BYTES);
    pages.put(address * Long.BYTES, record);
    size = end;
    return address;
  }

  @Override
  public byte[] read(long address) {
    byte[] record = new byte[(int) get(address - 1)];
    pages.get(address * Long.BYTES, record);
    return record;
  }

  /** A profile is about three cache lines long. */
  @Override
  public void prefetchRecords(long[] addresses, int count) {
    long[] lines = new long[3 * count];
    for (int i = 0; i < lines.length; i++) {
      lines[i] = Math.min(size - 1, addresses[i / 3] - 1 + (long) (i % 3) * LONGS_A_LINE);
    }
    pages.prefetch(lines, lines.length, 0);
  }

  @Override
  void begin() {
    super.begin();
    sizeAtBegin = size;
  }

  @Override
  void rollback() {
    super.rollback();
    size = sizeAtBegin;
  }

  @Override
  void restore(long index, long oldValue) {
    pages.putLong(index, oldValue);
  }
}
