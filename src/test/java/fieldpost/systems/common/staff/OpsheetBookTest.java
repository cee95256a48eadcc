package fieldpost.systems.common.staff;

import static org.assertj.core.api.Assertions.assertThat;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.orders.Waypoint;
import fieldpost.systems.common.rules.StandingOpsheet;
import java.util.List;
import org.junit.jupiter.api.Test;

class OpsheetBookTest {

    private static Waypoint at(int column) {
        return new Waypoint("column " + column, Area.of(new Hex(column, 1)), false);
    }

    @Test
    void aUnitThatAFightHasDrawnPastAPointOfItsRouteDoesNotGoBackForIt() {
        OpsheetBook<String> book = OpsheetBook.<String>empty()
                .with(new StandingOpsheet<>(
                        "first", "go", List.of("b1"), List.of(at(3), at(9)), List.of(at(12)), "", 0, ""));

        assertThat(book.overtaking("b1", new Hex(2, 1)).ahead("b1")).containsExactly(at(3), at(9));
        assertThat(book.overtaking("b1", new Hex(6, 1)).ahead("b1")).containsExactly(at(9));
    }
}
