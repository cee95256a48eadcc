package fieldpost.format.sheets;

import fieldpost.engine.Key;
import java.util.List;

/** A sheet on its way out: a header, and rows of text. */
record Printout(String name, List<Key> columns, List<List<String>> rows) {
    List<String> header() {
        return columns.stream().map(Key::label).toList();
    }
}
