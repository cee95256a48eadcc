package fieldpost.render;

import static org.assertj.core.api.Assertions.assertThat;

import fieldpost.map.Grid;
import fieldpost.map.Hex;
import fieldpost.render.drawing.Box;
import fieldpost.render.drawing.Point;
import fieldpost.render.ground.Topography;
import java.util.List;
import org.junit.jupiter.api.Test;

class FocusTest {
    private static final Grid GRID = new Grid(60, 60);

    private static Box frame(Box... stacks) {
        return Focus.frame(GRID, List.of(new Hex(30, 30)), List.of(stacks), Topography.boundsOf(GRID));
    }

    @Test
    void theFrameTakesInAStackThatItsEdgeWouldCutAndNoOther() {
        Box plain = frame();
        Box cut = Box.around(new Point(plain.right(), plain.centre().y()), 34, 32);
        Box beyond = Box.around(new Point(plain.left() - 50, plain.centre().y()), 34, 32);

        assertThat(frame(cut, beyond).viewBox()).isEqualTo(plain.joinedWith(cut).viewBox());
    }
}
