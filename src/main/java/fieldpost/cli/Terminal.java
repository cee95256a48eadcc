package fieldpost.cli;

import static java.util.Objects.requireNonNull;

import fieldpost.engine.GameSetup;
import fieldpost.engine.RuleSystems;
import fieldpost.engine.orders.Names;
import fieldpost.engine.orders.Submission;
import fieldpost.engine.scenario.ScenarioFault;
import fieldpost.files.TextFile;
import fieldpost.files.ground.source.GroundFile;
import fieldpost.files.yaml.ScenarioFile;
import fieldpost.files.yaml.YamlReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** What every command works with: the rule systems, the user's files, and where to answer. */
record Terminal(RuleSystems systems, PrintWriter out, PrintWriter err) {
    /** A file, or else the name of a bundled scenario. */
    GameSetup<?> scenario(String name) {
        Optional<String> bundled = isFile(name) ? Optional.empty() : ScenarioFile.bundled(name, systems);
        if (bundled.isEmpty() && !isFile(name)) {
            throw new UnusableInput(name + " is neither a file nor a bundled scenario ("
                    + Names.list(ScenarioFile.bundledNames(systems), "or") + ").");
        }
        return reading(name, () -> ScenarioFile.read(bundled.orElseGet(() -> text(name)), systems));
    }

    OrderFileArguments orders(GameSetup<?> setup, String scenario, List<String> files) {
        List<OrderFileArguments.Source> sources = files.stream()
                .map(file -> new OrderFileArguments.Source(
                        file,
                        setup.scenario()
                                .orders(text(
                                        file,
                                        Submission.LONGEST,
                                        "the file is longer than the 256 KB that orders may be"))))
                .toList();
        return new OrderFileArguments(
                new OrderFileArguments.Source(scenario, setup.scenario().stockOrders()), sources);
    }

    /** Puts the file's name before whatever is wrong with it. */
    <T> T reading(String name, Supplier<T> read) {
        try {
            return read.get();
        } catch (ScenarioFault fault) {
            throw new UnusableInput(name + ": " + fault.getMessage());
        }
    }

    private static boolean isFile(String name) {
        try {
            return Files.exists(Path.of(name)) && !Files.isDirectory(Path.of(name));
        } catch (InvalidPathException notAPath) {
            return false;
        }
    }

    private static boolean isFolder(String name) {
        return new File(name).isDirectory();
    }

    String text(String name) {
        return text(name, YamlReader.LONGEST, "the file is longer than 5 MB");
    }

    private String text(String name, int limit, String ifLonger) {
        return TextFile.decode(bytes(name, limit, ifLonger));
    }

    byte[] bytes(String name, int limit, String ifLonger) {
        return bytes(file(name), limit, ifLonger);
    }

    /** For a file that is too long to hold in memory. */
    GroundFile groundFile(String name) {
        Path file = file(name);
        if (!Files.isRegularFile(file) || !Files.isReadable(file)) {
            throw new UnusableInput(name + " cannot be read: it is a pipe, or permission is denied.");
        }
        return new GroundFile(name, file.toFile().length(), () -> Files.newInputStream(file));
    }

    private static Path file(String name) {
        if (!isFile(name)) {
            throw new UnusableInput(
                    name + (isFolder(name) ? " is a folder. Name a file." : ": there is no such file."));
        }
        return Path.of(name);
    }

    byte[] bytes(Path name, int limit, String ifLonger) {
        try (InputStream file = Files.newInputStream(name)) {
            byte[] bytes = file.readNBytes(limit + 1);
            if (bytes.length > limit) {
                throw new UnusableInput(name + ": " + ifLonger + ".");
            }
            return bytes;
        } catch (IOException fault) {
            throw new UnusableInput(name + " cannot be read: " + cause(fault));
        }
    }

    /** For a name that was read from a file. With no locale, Java takes letters beyond ASCII only in a URI, as UTF-8. */
    static Path sibling(Path file, String name) {
        try {
            return file.resolveSibling(name);
        } catch (InvalidPathException unspeakable) {
            String escaped = URLEncoder.encode(name, StandardCharsets.UTF_8)
                    .replace("+", "%20")
                    .replace("%2F", "/");
            String folder =
                    name.startsWith("/") ? "file://" : file.toUri().toString().replaceFirst("[^/]*$", "");
            return Path.of(URI.create(folder + escaped));
        }
    }

    void write(Path file, byte[] bytes) {
        try {
            Files.createDirectories(requireNonNull(file.toAbsolutePath().getParent()));
            Files.write(file, bytes);
        } catch (IOException fault) {
            throw new UnusableInput(file + " cannot be written: " + cause(fault));
        }
    }

    private static String cause(IOException fault) {
        if (fault instanceof FileAlreadyExistsException) {
            return "a file stands where a folder should be.";
        }
        return fault instanceof AccessDeniedException ? "permission is denied." : fault.getMessage() + ".";
    }
}
