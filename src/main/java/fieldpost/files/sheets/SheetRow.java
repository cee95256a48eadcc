package fieldpost.files.sheets;

import fieldpost.engine.scenario.ScenarioKey;
import java.util.List;
import java.util.Optional;

/** A row below a header. */
record SheetRow(SheetHeader header, int number) {
    /** None if the sheet has no such column, and so does not speak of the key. */
    Optional<Cell> cell(ScenarioKey key) {
        return Optional.ofNullable(header.columns().get(key.name()))
                .map(column -> header.sheet().at(number, column));
    }

    Optional<Cell> filled(ScenarioKey key) {
        return cell(key).filter(cell -> !cell.isBlank());
    }

    boolean hasAny(List<ScenarioKey> keys) {
        return keys.stream().anyMatch(key -> filled(key).isPresent());
    }

    String place() {
        return header.sheet().name() + ", row " + number;
    }

    SheetFault fault(ScenarioKey key, String cause) {
        return new SheetFault(cell(key).map(Cell::place).orElse(place()) + ": " + cause);
    }
}
