package fieldpost.cli;

import fieldpost.engine.Appointment;
import fieldpost.engine.GameSetup;
import fieldpost.engine.Resolution;
import fieldpost.engine.Truth;
import fieldpost.engine.dice.Seed;
import fieldpost.engine.map.HexMap;
import fieldpost.engine.orders.OrderFile;
import fieldpost.engine.view.Report;
import fieldpost.engine.wording.Language;
import fieldpost.files.json.ContractJson;
import fieldpost.render.report.ReportPostscript;
import fieldpost.render.report.SeatReport;
import fieldpost.simulation.OrderFileCheck;
import fieldpost.simulation.ScriptedGame;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "play",
        description =
                "Plays a scenario, and writes each turn's truth and reports. A seat with no orders plays its stock plan.")
final class PlayCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(index = "0", paramLabel = "SCENARIO", description = "A file, or the name of a bundled scenario.")
    private String scenario = "";

    @Parameters(index = "1..*", paramLabel = "ORDERS", description = "Files of order text.")
    private List<String> files = new ArrayList<>();

    @Option(names = "--turns", paramLabel = "N", description = "How many turns; by default to the end.")
    private int turns = Integer.MAX_VALUE;

    @Option(
            names = "--seed",
            paramLabel = "TEXT",
            description = "Any text; the same gives the same dice. By default: fieldpost.")
    private String seed = "fieldpost";

    @Option(
            names = "--out",
            paramLabel = "DIR",
            required = true,
            description = "Where to write turn-00, turn-01 and so on, and the computer's orders.")
    private Path out = Path.of("");

    @Option(
            names = "--language",
            paramLabel = "CODE",
            converter = LanguageCode.class,
            description = "Of the reports' text, HTML and map: en (the default), fr or de.")
    private Language language = Language.ENGLISH;

    @Mixin
    private ComputerOptions computer = new ComputerOptions();

    static final class LanguageCode implements CommandLine.ITypeConverter<Language> {
        @Override
        public Language convert(String code) {
            return Language.coded(code)
                    .orElseThrow(
                            () -> new CommandLine.TypeConversionException("write en, fr or de, not \"" + code + "\"."));
        }
    }

    PlayCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        if (turns < 0) {
            throw new UnusableInput("--turns must be 0 or more, not " + turns + ".");
        }
        GameSetup<?> setup = terminal.scenario(scenario);
        Map<String, Appointment.Manner> seats = computer.in(setup.scenario());
        OrderFileArguments orders = terminal.orders(setup, scenario, files);
        OrderFile given = orders.together();
        given.findings().forEach(finding -> terminal.err().println(orders.describe(finding)));
        ScriptedGame game = new ScriptedGame(setup, given, Seed.ofPhrase(seed), seats);
        List<Resolution<?>> played = game.playTo(turns);
        seats.keySet()
                .forEach(seat -> write(
                        Terminal.sibling(out.resolve("orders/SEAT.txt"), seat + ".txt"),
                        game.played().textOf(seat)));
        played.parallelStream().forEach(turn -> write(turn, setup.scenario().map()));
        Truth last = played.get(played.size() - 1).truth();
        int end = last.result() == null ? setup.scenario().timetable().turns() : last.turn();
        OrderFileCheck.pastTheEnd(given, end).forEach(finding -> terminal.err().println(orders.describe(finding)));
        if (Files.exists(folderOf(last.turn() + 1))) {
            terminal.err().println(folderOf(last.turn() + 1) + " and any later turns are left from an earlier game.");
        }
        terminal.out()
                .println("Played to turn " + last.turn() + "; the reports are in " + out + "."
                        + (last.result() == null ? "" : " " + last.result().text()));
        return 0;
    }

    private Path folderOf(int turn) {
        return out.resolve(String.format(Locale.ROOT, "turn-%02d", turn));
    }

    private void write(Resolution<?> turn, HexMap map) {
        Path truth = folderOf(turn.truth().turn()).resolve("referee.json");
        write(truth, ContractJson.truth(turn.truth(), map.grid()));
        for (Report report : turn.reports()) {
            String side = report.heading().side();
            SeatReport dispatch = SeatReport.report(report, map, side, language);
            write(Terminal.sibling(truth, side + ".json"), ContractJson.report(report, map.grid()));
            write(Terminal.sibling(truth, side + ".txt"), dispatch.text(ReportPostscript.NONE));
            write(Terminal.sibling(truth, side + ".html"), dispatch.standalone());
            terminal.write(Terminal.sibling(truth, side + ".png"), dispatch.png());
        }
    }

    private void write(Path file, String text) {
        terminal.write(file, text.getBytes(StandardCharsets.UTF_8));
    }
}
