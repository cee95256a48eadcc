package fieldpost;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/**
 * Where Linux gives it no locale, Java reads arguments, settings and file names as ASCII, and nothing changes that once
 * it runs. So a start that has other letters in them is made again, as a child process with a UTF-8 locale.
 */
final class Utf8Relaunch {
    private static final Path SELF = Path.of("/proc/self");
    private static final String PARENT = "FIELDPOST_RELAUNCHED_BY";

    private Utf8Relaunch() {}

    static boolean isNeeded() throws IOException {
        if (!"ANSI_X3.4-1968".equals(System.getProperty("native.encoding"))
                || System.getenv(PARENT) != null
                || !Files.exists(SELF)) {
            return false;
        }
        Stream<String> settings = System.getenv().entrySet().stream()
                .filter(variable -> variable.getKey().matches("(FIELDPOST|SPRING|SERVER|LOGGING)_.*"))
                .map(variable -> variable.getValue());
        String folder = Files.readSymbolicLink(SELF.resolve("cwd")).toString();
        return !Stream.concat(settings, Stream.of(commandLine(), folder))
                .allMatch(StandardCharsets.US_ASCII.newEncoder()::canEncode);
    }

    /** Gives the child's exit status. A signal to stop is passed on to it. */
    static int run() throws IOException {
        String line = commandLine();
        String script = Stream.of(line.substring(0, line.length() - 1).split("\0", -1))
                .map(Utf8Relaunch::spelledOut)
                .collect(joining(" ", "exec ", ""));
        var again = new ProcessBuilder("/bin/sh", "-c", script).inheritIO();
        again.environment().put("LC_ALL", "C.UTF-8");
        again.environment().put(PARENT, String.valueOf(ProcessHandle.current().pid()));
        Process child = again.start();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            child.destroy();
            child.onExit().join();
        }));
        return child.onExit().join().exitValue();
    }

    /** A parent that is killed outright passes nothing on, and its child would keep the port and the data folder. */
    @SuppressWarnings("FutureReturnValueIgnored") // Nothing follows the exit.
    static void endWithParent() {
        String parent = System.getenv(PARENT);
        if (parent != null) {
            ProcessHandle.of(Long.parseLong(parent))
                    .ifPresent(process -> process.onExit().thenRun(() -> System.exit(1)));
        }
    }

    /** One letter for each byte, and a zero after each argument. */
    private static String commandLine() throws IOException {
        return new String(Files.readAllBytes(SELF.resolve("cmdline")), StandardCharsets.ISO_8859_1);
    }

    /** Java could hand the shell only ASCII, so the shell makes the bytes. */
    private static String spelledOut(String bytes) {
        return bytes.chars()
                .mapToObj(each -> each < 128 && Character.isLetterOrDigit(each)
                        ? Character.toString(each)
                        : "\\%03o".formatted(each))
                .collect(joining("", "\"$(printf '", "')\""));
    }
}
