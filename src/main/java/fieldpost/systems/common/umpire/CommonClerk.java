package fieldpost.systems.common.umpire;

import fieldpost.engine.ProposedRuling;
import fieldpost.engine.Ruling;
import fieldpost.engine.RulingClerk;
import fieldpost.engine.RulingTopic;
import fieldpost.engine.map.Grid;
import fieldpost.engine.map.HexMap;
import fieldpost.engine.map.Terrain;
import fieldpost.engine.orders.Grammar;
import fieldpost.engine.orders.Statement;
import fieldpost.engine.orders.Submission;
import fieldpost.engine.orders.Vocabulary;
import fieldpost.engine.rules.Finding;
import fieldpost.engine.view.OwnUnit;
import fieldpost.engine.view.ReturnedOpsheet;
import fieldpost.engine.view.SideView;
import fieldpost.systems.common.rules.OpsheetForm;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** The clerk of a system that has the {@link CommonRulings} and writes its opsheets on an {@link OpsheetForm}. */
public record CommonClerk(Grammar grammar, Function<String, SideView> views) implements RulingClerk {
    /** A return names no ground, and its formation by the id. */
    private static final Vocabulary ANY_NAMES = new Vocabulary(
            new HexMap(new Grid(1, 1), List.of(Terrain.OPEN), List.of(0), List.of(), List.of()), List.of());

    @Override
    public List<Finding> findings(String side, List<Submission> orders) {
        return views.apply(side).check(orders).findings();
    }

    @Override
    public List<RulingTopic> matters(String side, List<Submission> orders) {
        List<RulingTopic> matters = new ArrayList<>();
        for (Submission sent : orders) {
            for (Statement statement :
                    grammar.read(sent, views.apply(side).vocabulary()).sound()) {
                if (statement.order() instanceof OpsheetForm.Head head) {
                    matters.add(new RulingTopic(
                            RulingTopic.Kind.OPSHEET,
                            sent.seat(),
                            head.name(),
                            OpsheetForm.quote(statement, sent),
                            List.of()));
                    for (Statement clause : statement.clauses()) {
                        if (clause.order() instanceof OpsheetForm.Note note) {
                            matters.add(new RulingTopic(
                                    RulingTopic.Kind.NOTE,
                                    sent.seat(),
                                    "Note on " + head.name() + ":",
                                    note.text(),
                                    List.of(new ProposedRuling(
                                            "Answer in the report", CommonRulings.TELL, List.of(side)))));
                        }
                    }
                }
            }
        }
        return matters;
    }

    @Override
    public List<ProposedRuling> on(String side, OwnUnit unit) {
        return List.of(
                new ProposedRuling("Move", CommonRulings.PLACE, List.of(side, unit.id())),
                new ProposedRuling("Remove", CommonRulings.REMOVE, List.of(side, unit.id())));
    }

    @Override
    public List<ProposedRuling> onReport(String side) {
        return List.of(new ProposedRuling("Add a paragraph", CommonRulings.TELL, List.of(side)));
    }

    @Override
    public Optional<ProposedRuling> returning(ReturnedOpsheet back) {

        return Optional.of(new ProposedRuling(
                "Return", CommonRulings.RETURN, List.of(back.seat(), back.opsheet(), back.comment())));
    }

    @Override
    public Optional<ReturnedOpsheet> returnedBy(Ruling ruling) {
        return CommonRulings.returned(List.of(ruling), ANY_NAMES).stream().findFirst();
    }
}
