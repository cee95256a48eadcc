package fieldpost.cli;

import fieldpost.engine.scenario.ScenarioFault;
import fieldpost.files.ground.ImportedGround;
import fieldpost.files.ground.source.GroundLimits;
import fieldpost.files.ground.source.SheetPlacement;
import fieldpost.files.json.ContractJson;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "import-ground",
        description = "Prints real ground as a scenario's map, from OpenStreetMap data and SRTM elevation tiles.")
final class ImportGroundCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(paramLabel = "MAP", description = "An .osm, .osm.gz or .osm.pbf file that covers the sheet.")
    private String map = "";

    @Option(
            names = "--elevation",
            required = true,
            arity = "1..*",
            paramLabel = "FILE",
            description = "The tiles under the sheet, such as N49E004.hgt, zipped or not.")
    private List<String> tiles = new ArrayList<>();

    @Option(
            names = "--centre",
            required = true,
            paramLabel = "LAT,LON",
            description = "The middle of the sheet, in degrees. South and west are negative.")
    private String centre = "";

    @Option(names = "--columns", required = true, paramLabel = "N", description = "1 to 200.")
    private int columns;

    @Option(names = "--rows", required = true, paramLabel = "N", description = "1 to 200.")
    private int rows;

    @Option(names = "--hex", paramLabel = "METRES", description = "From one hex's centre to the next (114.3).")
    private double hex = SheetPlacement.USUAL_HEX;

    @Option(names = "--contour", paramLabel = "METRES", description = "The height of one contour (20).")
    private double contour = ImportedGround.USUAL_CONTOUR;

    @Option(
            names = "--no-modern",
            description = "Leaves out motorways, industrial and shopping estates, and reservoirs.")
    private boolean noModern;

    @Option(names = "--json", description = "Prints the map as JSON.")
    private boolean json;

    ImportGroundCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        try {
            ImportedGround ground = ImportedGround.of(
                    terminal.groundFile(map),
                    tiles.stream().map(terminal::groundFile).toList(),
                    new ImportedGround.Request(SheetPlacement.of(centre, columns, rows, hex), contour, !noModern),
                    GroundLimits.COMMAND_LINE);
            ground.playable();
            terminal.out()
                    .print(
                            json
                                    ? ContractJson.pretty(ContractJson.plain(ground.map()))
                                    : ground.alone().text());
            ground.notes().forEach(terminal.err()::println);
            return 0;
        } catch (ScenarioFault fault) {
            throw new UnusableInput(fault.reason());
        }
    }
}
