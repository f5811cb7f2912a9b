package ere.adapter.duckdb;

import static org.assertj.core.api.Assertions.assertThat;

import ere.domain.mention.Values;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

class JsonColumnsTest {
  @Test
  void valuesAreAnObjectOfTextsAndArrays() {
    Values values =
        Values.builder()
            .put("name", "Müller \"& Co\"")
            .putAll("town", Arrays.asList(null, "Kiel"))
            .build();

    assertThat(JsonColumns.ofValues(values))
        .isEqualTo("{\"name\":\"Müller \\\"& Co\\\"\",\"town\":[null,\"Kiel\"]}");
    assertThat(JsonColumns.ofValues(Values.builder().build())).isEqualTo("{}");
  }

  @Test
  void everyCharacterComesBack() {
    for (char next = 0; next < 0x100; next++) {
      Values values = Values.builder().put("a" + next, next + "b").put("c", "d" + next).build();

      assertThat(JsonColumns.toValues(JsonColumns.ofValues(values))).isEqualTo(values);
    }
  }
}
