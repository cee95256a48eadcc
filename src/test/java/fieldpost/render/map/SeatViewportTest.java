package fieldpost.render.map;

import static org.assertj.core.api.Assertions.assertThat;

import fieldpost.engine.map.Grid;
import fieldpost.engine.map.Hex;
import fieldpost.render.map.drawing.Box;
import fieldpost.render.map.drawing.Point;
import fieldpost.render.map.ground.Topography;
import java.util.List;
import org.junit.jupiter.api.Test;

class SeatViewportTest {
    private static final Grid GRID = new Grid(60, 60);

    private static Box frame(Box... stacks) {
        return SeatViewport.frame(GRID, List.of(new Hex(30, 30)), List.of(stacks), Topography.boundsOf(GRID));
    }

    @Test
    void theFrameTakesInAStackThatItsEdgeWouldCutAndNoOther() {
        Box plain = frame();
        Box cut = Box.around(new Point(plain.right(), plain.centre().y()), 34, 32);
        Box beyond = Box.around(new Point(plain.left() - 50, plain.centre().y()), 34, 32);

        assertThat(frame(cut, beyond).viewBox()).isEqualTo(plain.joinedWith(cut).viewBox());
    }
}
