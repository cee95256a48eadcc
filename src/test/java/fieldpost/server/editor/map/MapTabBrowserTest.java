package fieldpost.server.editor.map;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.FilePayload;
import fieldpost.server.editor.ScanPhotographs;
import fieldpost.testing.Chromium;
import fieldpost.testing.TestServer;
import java.util.List;
import org.assertj.core.api.Assertions;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class MapTabBrowserTest {
    @RegisterExtension
    private final Chromium chromium = new Chromium();

    private final TestServer server = TestServer.shared();
    private Page page;

    @Test
    void aStrokeOutlastsAFailedSaveIsUndoneAndAPhotographIsLinedUp() {
        page = chromium.desktop(server);
        String address = server.appointReferee();
        page.navigate("/sign-in");
        page.locator("[type=email]").fill(address);
        page.locator("main button").click();
        assertThat(page.locator("[type=email]")).hasCount(0);
        page.navigate(server.lastMailTo(address).signInPath());
        page.locator("main button").click();
        assertThat(page.locator(".who")).hasCount(1);
        page.navigate("/scenarios");
        page.getByText("Start blank").click();
        page.locator(".map.painting").waitFor();

        page.route("**/map/terrain", Route::abort, new Page.RouteOptions().setTimes(1));
        // Half of this line runs along hexsides.
        drag("0302", "0702");
        assertThat(page.locator("#history button").first()).hasAttribute("title", "paint woods");
        Assertions.assertThat(file().chars().filter(sign -> sign == 'w')).hasSize(5);
        page.keyboard().press("Control+z");
        assertThat(page.locator("#history button").first()).isDisabled();
        Assertions.assertThat(file()).doesNotContain("w");

        page.locator("[name=tool][value=hexside]").check();
        // The boundary between two columns winds from side to side of this line.
        dragBetween("0402", "0502", "0406", "0506");
        assertThat(page.locator("#history button").first()).hasAttribute("title", "draw hexsides");
        Assertions.assertThat(file().lines().filter(line -> line.matches(" *- \\[040., 050.]")))
                .hasSizeBetween(7, 9);

        page.locator("[type=file]")
                .setInputFiles(new FilePayload("map.png", "image/png", ScanPhotographs.spotted("png")));
        page.getByText("Upload the picture").click();
        pin(25, 20, 75, 22, 8, 85, 93, 90);
        page.getByText("Line it up").click();
        assertThat(page.getByLabel("Nudge left")).isVisible();
        double[] hex = spotOf("2014");
        // How far from its hex the browser draws the fourth pin, in pixels.
        Number miss = (Number) page.evaluate("""
                ([x, y]) => {
                  const scan = document.querySelector(".scan");
                  const at = new DOMMatrix(scan.style.transform).transformPoint({ x: scan.width * 0.93, y: scan.height * 0.9 });
                  const sheet = scan.parentNode.getBoundingClientRect();
                  return Math.hypot(sheet.x + at.x / at.w - x, sheet.y + at.y / at.w - y);
                }""", List.of(hex[0], hex[1]));
        Assertions.assertThat(miss.doubleValue()).isLessThan(6);
    }

    private String file() {
        String path = page.locator("#map-tab").getAttribute("data-editor");
        return Jsoup.parse(page.request().get(server.url(path + "/file")).text())
                .expectFirst("textarea")
                .wholeText();
    }

    /** Where a hex's centre is in the window. */
    private double[] spotOf(String hex) {
        page.locator(".map").scrollIntoViewIfNeeded();
        List<?> spot = (List<?>) page.evaluate("""
                async (hex) => {
                  const { centreOf, frame, map } = await import("/js/map.js");
                  const { x, y } = map.latLngToContainerPoint(centreOf(hex));
                  return [x + frame.getBoundingClientRect().x, y + frame.getBoundingClientRect().y];
                }""", hex);
        return spot.stream()
                .mapToDouble(number -> ((Number) number).doubleValue())
                .toArray();
    }

    private void drag(String... hexes) {
        for (int i = 0; i < hexes.length; i++) {
            double[] spot = spotOf(hexes[i]);
            page.mouse().move(spot[0], spot[1]);
            if (i == 0) {
                page.mouse().down();
            }
        }
        page.mouse().up();
    }

    /** From midway between two hexes to midway between two others. */
    private void dragBetween(String... hexes) {
        for (int i = 0; i < hexes.length; i += 2) {
            double[] one = spotOf(hexes[i]);
            double[] other = spotOf(hexes[i + 1]);
            page.mouse().move((one[0] + other[0]) / 2, (one[1] + other[1]) / 2);
            if (i == 0) {
                page.mouse().down();
            }
        }
        page.mouse().up();
    }

    /** Points of the picture, in per cent. */
    private void pin(double... points) {
        page.locator("#pinned-picture img").waitFor();
        page.locator("#pinned-picture").scrollIntoViewIfNeeded();
        BoundingBox picture = page.locator("#pinned-picture img").boundingBox();
        for (int i = 0; i < points.length; i += 2) {
            page.mouse()
                    .click(
                            picture.x + picture.width * points[i] / 100,
                            picture.y + picture.height * points[i + 1] / 100);
        }
    }
}
