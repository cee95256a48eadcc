package fieldpost.files.tiled;

import static java.util.Objects.requireNonNull;

import fieldpost.engine.orders.Names;
import fieldpost.engine.scenario.ScenarioFault;
import fieldpost.files.TextFile;
import fieldpost.files.Zip;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** A map and its tilesets as they were uploaded, loose or zipped. The map can refer to these files and no others. */
public final class TiledBundle {
    private static final Pattern WANTED = Pattern.compile("(?i).*\\.(tm[xj]|ts[xj]|json|xml)");
    private static final int MOST_ENTRIES = 5_000;
    private static final int MOST_UNPACKED = 100 << 20;

    private final SortedMap<String, byte[]> files = new TreeMap<>();
    private final SortedMap<String, byte[]> used = new TreeMap<>();
    private int bytesKept;

    /** Takes a file, or those in it if it is a zip. */
    public TiledBundle add(String name, byte[] file) {
        if (!Zip.is(file)) {
            keep(name, file);
            return this;
        }
        try {
            Zip.read(file, MOST_ENTRIES, MOST_UNPACKED, (path, content) -> {
                if (WANTED.matcher(path).matches()) {
                    keep(path, content.readNBytes(2 * TiledMap.LONGEST + 1));
                }
            });
        } catch (Zip.TooBig tooBig) {
            throw new ScenarioFault(
                    "The zip holds too much. It needs only the map and its tilesets, without their images.");
        } catch (IOException damaged) {
            throw new ScenarioFault("The zip is damaged or has a password, and cannot be opened.");
        }
        return this;
    }

    private void keep(String name, byte[] file) {
        bytesKept += file.length;
        if (bytesKept > 2 * TiledMap.LONGEST) {
            throw new ScenarioFault("A map and its tilesets may be 16 MB long in all. Their images are not needed.");
        }
        files.put(name.replace('\\', '/'), file);
    }

    public TiledMap read() {
        List<String> maps = files.entrySet().stream()
                .filter(file -> files.size() == 1 || isMap(file.getValue()))
                .map(Map.Entry::getKey)
                .toList();
        if (maps.size() != 1) {
            throw new ScenarioFault(
                    maps.isEmpty()
                            ? "There is no Tiled map among these files. Choose a .tmx or .tmj file, with its tilesets."
                            : "There are several maps here: " + Names.list(maps, "and")
                                    + ". Upload one, with its tilesets.");
        }
        String name = maps.get(0);
        String folder = name.substring(0, name.lastIndexOf('/') + 1);
        return TiledMap.read(
                use(name, WANTED.matcher(name).matches() ? name : name + ".tmx"),
                path -> find(folder + path).map(found -> use(found, found)));
    }

    private static boolean isMap(byte[] file) {
        String text = TextFile.decode(file);
        return text.contains("<map ") || (text.contains("\"layers\"") && text.contains("\"orientation\""));
    }

    private byte[] use(String name, String packedAs) {
        byte[] file = requireNonNull(files.get(name));
        used.put(packedAs, file);
        return file;
    }

    /** A browser sends no folders, so a file's name alone will do if only one has it. */
    private Optional<String> find(String path) {
        Deque<String> steps = new ArrayDeque<>();
        for (String step : path.split("/", -1)) {
            if (step.equals("..")) {
                steps.pollLast();
            } else if (!step.equals(".")) {
                steps.add(step);
            }
        }
        String exact = String.join("/", steps);
        List<String> alike = files.keySet().stream()
                .filter(name -> Names.same(Zip.fileName(name), Zip.fileName(path)))
                .toList();
        return files.containsKey(exact)
                ? Optional.of(exact)
                : alike.stream().filter(only -> alike.size() == 1).findFirst();
    }

    /** A zip of just the files that {@link #read} needed, from which it reads the same. */
    public byte[] packed() {
        return Zip.of(used);
    }
}
