package ere.app.table;

import static org.assertj.core.api.Assertions.assertThat;

import ere.domain.mention.Values;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class BestValuesTest {
  @Test
  void longValuesOfOtherFieldsDoNotHideTheCommonestName() {
    BestValues best = new BestValues(List.of("title"));
    for (int row = 0; row < 12; row++) {
      String title = row < 5 ? "Roof works" : "Roof works, amended";
      best.add(Values.of(Map.of("title", title, "description", row + "x".repeat(1_000_000))));
    }
    assertThat(best.name()).isEqualTo("Roof works, amended");
  }
}
