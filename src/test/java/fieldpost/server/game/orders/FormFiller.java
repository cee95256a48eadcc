package fieldpost.server.game.orders;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Mouse;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import fieldpost.engine.map.Hex;
import java.util.List;
import java.util.Map;

/** A player's mouse or finger. It counts what he does, and reaches only what he can see without scrolling. */
public final class FormFiller {
    private final Page page;
    private final boolean finger;
    private int actions;

    private record Spot(double x, double y) {}

    public FormFiller(Page page, boolean finger) {
        this.page = page;
        this.finger = finger;
    }

    int actions() {
        return actions;
    }

    public Locator button(String name) {
        return page.getByRole(
                AriaRole.BUTTON, new Page.GetByRoleOptions().setName(name).setExact(true));
    }

    void press(String name) {
        Locator button = button(name);
        button.waitFor();
        var box = button.boundingBox();
        Spot middle = new Spot(box.x + box.width / 2, box.y + box.height / 2);
        assertThat(isUncovered(middle, "button")).as(name + " can be seen").isTrue();
        poke(middle);
    }

    public void point(Hex hex) {
        poke(spotOf(hex));
    }

    void drag(Hex corner, Hex opposite) {
        actions++;
        Spot from = spotOf(corner);
        Spot to = spotOf(opposite);
        if (finger) {
            // Playwright itself can only tap.
            CDPSession screen = page.context().newCDPSession(page);
            touch(screen, "touchStart", List.of(from));
            touch(screen, "touchMove", List.of(new Spot((from.x() + to.x()) / 2, (from.y() + to.y()) / 2)));
            touch(screen, "touchMove", List.of(to));
            touch(screen, "touchEnd", List.of());
        } else {
            page.mouse().move(from.x(), from.y());
            page.mouse().down();
            page.mouse().move(to.x(), to.y(), new Mouse.MoveOptions().setSteps(4));
            page.mouse().up();
        }
    }

    private void poke(Spot spot) {
        actions++;
        if (finger) {
            page.touchscreen().tap(spot.x(), spot.y());
        } else {
            page.mouse().click(spot.x(), spot.y());
        }
    }

    private Spot spotOf(Hex hex) {
        double size = Double.parseDouble(page.locator(".map").getAttribute("data-hex-size"));
        List<?> found = (List<?>) page.evaluate("""
                ([x, y]) => {
                  const spot = new DOMPoint(x, y).matrixTransform(document.querySelector("#overlay svg").getScreenCTM());
                  return [spot.x, spot.y];
                }""", List.of(hex.x() * size, hex.y() * size));
        Spot spot = new Spot(((Number) found.get(0)).doubleValue(), ((Number) found.get(1)).doubleValue());
        assertThat(isUncovered(spot, ".leaflet-map-pane"))
                .as(hex + " can be seen at " + spot)
                .isTrue();
        return spot;
    }

    private boolean isUncovered(Spot spot, String within) {
        return (boolean) page.evaluate(
                "([x, y, within]) => Boolean(document.elementFromPoint(x, y)?.closest(within))",
                List.of(spot.x(), spot.y(), within));
    }

    private static void touch(CDPSession screen, String type, List<Spot> fingers) {
        screen.send(
                "Input.dispatchTouchEvent",
                new Gson()
                        .toJsonTree(Map.of("type", type, "touchPoints", fingers))
                        .getAsJsonObject());
    }
}
