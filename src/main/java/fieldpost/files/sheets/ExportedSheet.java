package fieldpost.files.sheets;

import fieldpost.engine.scenario.ScenarioKey;
import java.util.List;

/** A sheet on its way out: a header, and rows of text. */
record ExportedSheet(String name, List<ScenarioKey> columns, List<List<String>> rows) {
    List<String> header() {
        return columns.stream().map(ScenarioKey::label).toList();
    }
}
