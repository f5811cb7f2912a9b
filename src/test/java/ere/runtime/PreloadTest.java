package ere.runtime;

import static org.assertj.core.api.Assertions.assertThatNoException;

import org.junit.jupiter.api.Test;

class PreloadTest {
  /** A command would not notice a renamed class, and only start later. */
  @Test
  void findsEveryClassThatItNames() {
    assertThatNoException().isThrownBy(() -> Preload.load(Preload.FOR_ROWS));
    assertThatNoException().isThrownBy(() -> Preload.load(Preload.FOR_THE_WORKER));
  }
}
