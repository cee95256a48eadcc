package fieldpost.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.deque.html.axecore.args.AxeRunOptions;
import com.deque.html.axecore.playwright.AxeBuilder;
import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.JSHandle;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import com.microsoft.playwright.options.AriaRole;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/**
 * The Chromium on {@code PATH}, for tests named {@code *BrowserTest}. Without one they are skipped. A script error or
 * a breach of the content security policy fails the test.
 */
public final class Chromium implements BeforeEachCallback, AfterEachCallback {
    /** Pictures are for people to look at, and take time, so they are made only when asked for. */
    public static final boolean TAKES_PICTURES = Boolean.getBoolean("fieldpost.pictures");

    private static final Path SCREENSHOTS = Path.of("target", "screenshots");
    private static final int PATIENCE = Integer.getInteger("fieldpost.patience", 60_000);
    /** Playwright would click a button before the script behind it has run. This makes it wait, as a person does. */
    private static final String NO_CLICKS_UNTIL_LOADED = """
        const shield = new CSSStyleSheet();
        shield.replaceSync("* { pointer-events: none !important }");
        document.adoptedStyleSheets.push(shield);
        addEventListener("load", () => shield.replaceSync(""));""";
    /** Painting the ground is a third of the browser's work, and only a picture shows it. It is still fetched. */
    private static final String UNPAINTED_GROUND = """
        const bare = new CSSStyleSheet();
        bare.replaceSync(".layers > img { visibility: hidden } body { background-image: none !important }");
        document.adoptedStyleSheets.push(bare);""";

    private static Browser browser;

    private final List<BrowserContext> windows = new ArrayList<>();
    private final List<String> complaints = new ArrayList<>();

    @Override
    public void beforeEach(ExtensionContext test) {
        Optional<Path> program = onPath();
        skipUnless(program.isPresent(), "there is no chromium on PATH");
        skipUnless(Chromium.class.getResource("/driver/linux") != null, "run Maven with -Pbrowser to fetch the driver");
        if (browser == null) {
            browser = launch(program.get());
        }
    }

    @Override
    public void afterEach(ExtensionContext test) {
        windows.forEach(BrowserContext::close);
        windows.clear();
        List<String> heard = List.copyOf(complaints);
        complaints.clear();
        assertThat(heard).as("the browser's complaints").isEmpty();
    }

    /** A browser of one person's own, with no cookies yet. */
    public Page desktop(TestServer server) {
        return window(server, 1280, 900);
    }

    public Page phone(TestServer server) {
        return window(server, 390, 800);
    }

    public Page phoneIn(TestServer server, String zone) {
        return window(
                server,
                new Browser.NewContextOptions().setViewportSize(390, 800).setTimezoneId(zone));
    }

    /** A phone that has no mouse, and takes taps. */
    public Page touchscreen(TestServer server) {
        return window(
                server,
                new Browser.NewContextOptions()
                        .setViewportSize(390, 800)
                        .setHasTouch(true)
                        .setIsMobile(true));
    }

    /**
     * Takes a {@link #picture}. Fails if the page is wider than its window, or if axe finds a
     * serious fault in it.
     */
    public static void photograph(Page page, String name) {
        page.waitForLoadState();
        picture(page, name, true);
        assertThat((int) page.evaluate("document.documentElement.scrollWidth"))
                .as("the width of " + name)
                .isLessThanOrEqualTo(page.viewportSize().width);
        assertThat(seriousViolations(page)).as("what axe finds in " + name).isEmpty();
    }

    /** Into {@code target/screenshots}, of the whole page or of what the window shows. */
    public static void picture(Page page, String name, boolean whole) {
        if (TAKES_PICTURES) {
            page.screenshot(
                    new Page.ScreenshotOptions().setFullPage(whole).setPath(SCREENSHOTS.resolve(name + ".png")));
        }
    }

    /** What has this role and just this name. */
    public static Locator named(Page page, AriaRole role, String name) {
        return page.getByRole(role, new Page.GetByRoleOptions().setName(name).setExact(true));
    }

    private static List<String> seriousViolations(Page page) {
        var options = new AxeRunOptions();
        options.setResultTypes(List.of("violations"));
        options.setIFrames(false);
        // A map is one labelled picture, and axe would walk its thousands of shapes even if told to leave them out.
        JSHandle emptied = page.evaluateHandle("""
        [...document.querySelectorAll('.layers svg')].map(svg => {
          const shapes = [...svg.childNodes];
          svg.replaceChildren();
          return () => svg.replaceChildren(...shapes);
        })""");
        var results = new AxeBuilder(page)
                .setLegacyMode(true)
                .options(options)
                .exclude("svg *")
                .analyze();
        emptied.evaluate("refills => refills.forEach(refill => refill())");
        return results.getViolations().stream()
                .filter(rule -> List.of("serious", "critical").contains(rule.getImpact()))
                .flatMap(rule -> rule.getNodes().stream()
                        .map(node -> rule.getId() + " at " + node.getTarget() + ": " + node.getFailureSummary()))
                .toList();
    }

    private Page window(TestServer server, int width, int height) {
        return window(server, new Browser.NewContextOptions().setViewportSize(width, height));
    }

    private Page window(TestServer server, Browser.NewContextOptions options) {
        BrowserContext window = browser.newContext(options.setBaseURL(server.url("")));
        window.setDefaultTimeout(PATIENCE);
        window.addInitScript(NO_CLICKS_UNTIL_LOADED);
        if (!TAKES_PICTURES) {
            window.addInitScript(UNPAINTED_GROUND);
        }
        windows.add(window);
        Page page = window.newPage();
        page.onPageError(complaints::add);
        page.onConsoleMessage(message -> {
            if (message.text().contains("Content Security Policy")) {
                complaints.add(message.text());
            }
        });
        return page;
    }

    private static void skipUnless(boolean possible, String reason) {
        if (!possible) {
            System.out.println("Skipping a browser test: " + reason + ".");
        }
        assumeTrue(possible, reason);
    }

    private static Optional<Path> onPath() {
        // The shell opens no window around each page, and so takes far less time.
        return Stream.of("chromium-headless-shell", "chromium", "chromium-browser")
                .flatMap(name -> Arrays.stream(System.getenv("PATH").split(File.pathSeparator))
                        .map(folder -> Path.of(folder, name)))
                .filter(Files::isExecutable)
                .findFirst();
    }

    private static Browser launch(Path program) {
        Playwright playwright = Playwright.create(
                new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
        Runtime.getRuntime().addShutdownHook(new Thread(playwright::close));
        PlaywrightAssertions.setDefaultAssertionTimeout(PATIENCE);
        return playwright
                .chromium()
                .launch(new BrowserType.LaunchOptions()
                        .setExecutablePath(program)
                        .setArgs(List.of(
                                "--disable-background-networking",
                                "--disable-component-update",
                                "--disable-gpu",
                                "--disable-quic",
                                "--disable-sync")));
    }
}
