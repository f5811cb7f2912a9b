package ere.adapter.http;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class RoomTest {
  private final Room room = new Room(10);
  private final List<String> evicted = new ArrayList<>();

  private Room.Tenant tenant(String name) {
    return () -> evicted.add(name);
  }

  @Test
  void theOldestMakeWayAndNoMoreThanNeeded() {
    List.of("a", "b", "c").forEach(name -> room.take(tenant(name), 3));

    assertThat(room.take(tenant("d"), 6)).isTrue();
    assertThat(evicted).containsExactly("a", "b");
  }

  @Test
  void aBodyThatHasArrivedKeepsItsPlaceUntilItLeaves() {
    Room.Tenant whole = tenant("whole");
    Room.Tenant late = tenant("late");
    room.take(whole, 8);
    room.settle(whole);

    assertThat(room.take(late, 3)).isFalse();
    room.leave(late);
    room.leave(whole);
    room.leave(whole);
    assertThat(room.take(late, 10)).isTrue();
    assertThat(room.take(late, 1)).isFalse();
    assertThat(evicted).isEmpty();
  }
}
