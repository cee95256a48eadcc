package fieldpost.tiny;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.map.HexMap;
import fieldpost.engine.orders.Grammar;
import fieldpost.engine.orders.ParsedOrders;
import fieldpost.engine.orders.Statement;
import fieldpost.engine.orders.Submission;
import fieldpost.engine.orders.Vocabulary;
import fieldpost.engine.orders.VocabularyTerm;
import fieldpost.engine.rules.Finding;
import fieldpost.engine.view.Contact;
import fieldpost.engine.view.GameResult;
import fieldpost.engine.view.Observation;
import fieldpost.engine.view.OrderPreview;
import fieldpost.engine.view.OwnUnit;
import fieldpost.engine.view.Report;
import fieldpost.engine.view.ReportHeading;
import fieldpost.engine.view.SideView;
import fieldpost.engine.view.UnitSurvey;
import fieldpost.engine.view.UnitSymbol;
import fieldpost.engine.wording.Words;
import fieldpost.tiny.Patrols.Patrol;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

record PatrolView(
        Grammar grammar,
        HexMap map,
        ReportHeading heading,
        String briefing,
        List<Patrol> own,
        List<Hex> seen,
        int sight)
        implements SideView {
    @Override
    public Report situation() {
        return report(List.of(), null);
    }

    Report report(List<Finding> findings, GameResult result) {
        List<OwnUnit> units = own.stream()
                .map(patrol -> new OwnUnit(
                        patrol.id(),
                        patrol.id(),
                        patrol.formation(),
                        "",
                        "patrol",
                        UnitSymbol.INFANTRY,
                        patrol.hex(),
                        1,
                        1,
                        "move",
                        false,
                        "",
                        null,
                        false,
                        Words.NONE,
                        ""))
                .toList();
        List<Contact> contacts = seen.stream()
                .map(hex -> new Contact(
                        "C" + (seen.indexOf(hex) + 1), hex, "patrol", UnitSymbol.INFANTRY, 1, true, heading.turn()))
                .toList();
        Observation news = Observation.of(
                Observation.Topic.HEADLINE,
                "",
                Words.verbatim(seen.isEmpty() ? "All is quiet." : "Lanterns are moving in the dark."));
        return new Report(
                heading,
                Words.verbatim(heading.turn() == 0 ? briefing : ""),
                units,
                List.of(),
                contacts,
                List.of(),
                List.of(),
                findings,
                List.of(news),
                List.of(),
                result);
    }

    @Override
    public Vocabulary vocabulary() {
        return new Vocabulary(
                map,
                own.stream()
                        .map(patrol -> new VocabularyTerm(
                                VocabularyTerm.Sort.UNIT, patrol.id(), patrol.id(), patrol.formation()))
                        .toList());
    }

    @Override
    public Area inSightFrom(Hex hex) {
        return Area.of(map.grid().within(hex, sight));
    }

    @Override
    public OrderPreview check(List<Submission> orders) {
        List<Finding> findings = new ArrayList<>();
        walk(orders, findings);
        return OrderPreview.of(findings, situation().units());
    }

    @Override
    public Optional<UnitSurvey> survey(String unit) {
        return own.stream()
                .filter(patrol -> patrol.id().equals(unit))
                .findFirst()
                .map(patrol -> {
                    Area stride = Area.of(map.grid().within(patrol.hex(), 3));
                    return new UnitSurvey(
                            Words.verbatim(unit),
                            patrol.hex(),
                            List.of(new UnitSurvey.Extent(
                                    UnitSurvey.Kind.REACH, stride, Words.verbatim("Walks 3 hexes."))));
                });
    }

    /** The side's patrols after their walks. */
    List<Patrol> walk(List<Submission> orders, List<Finding> findings) {
        List<Patrol> after = new ArrayList<>(own);
        for (Submission submission : orders) {
            if (heading.formations().stream()
                    .noneMatch(formation -> formation.id().equals(submission.seat()))) {
                continue;
            }
            ParsedOrders script = grammar.read(submission, vocabulary());
            findings.addAll(script.findings());
            for (Statement statement : script.sound()) {
                Patrols.Walk walk = (Patrols.Walk) statement.order();
                own.stream()
                        .filter(patrol -> patrol.id().equals(walk.patrol())
                                && patrol.hex().distanceTo(walk.hex()) <= 3)
                        .findFirst()
                        .ifPresentOrElse(
                                patrol -> after.set(
                                        own.indexOf(patrol),
                                        new Patrol(patrol.side(), patrol.formation(), patrol.id(), walk.hex())),
                                () -> findings.add(new Finding(
                                        submission.seat(),
                                        "stride",
                                        Finding.Severity.ERROR,
                                        statement.line(),
                                        Words.verbatim("Name a patrol of yours within 3 hexes."))));
            }
        }
        return after;
    }
}
