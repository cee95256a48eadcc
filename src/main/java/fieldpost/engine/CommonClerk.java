package fieldpost.engine;

import fieldpost.fog.OpsheetForm;
import fieldpost.fog.OwnUnit;
import fieldpost.fog.ReturnedOpsheet;
import fieldpost.fog.SideView;
import fieldpost.map.Grid;
import fieldpost.map.HexMap;
import fieldpost.map.Terrain;
import fieldpost.orders.Grammar;
import fieldpost.orders.Statement;
import fieldpost.orders.Submission;
import fieldpost.orders.Vocabulary;
import fieldpost.rulebook.Finding;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** The clerk of a system that has the {@link CommonRulings} and writes its opsheets on an {@link OpsheetForm}. */
public record CommonClerk(Grammar grammar, Function<String, SideView> views) implements Clerk {
    /** A return names no ground, and its formation by the id. */
    private static final Vocabulary ANY_NAMES = new Vocabulary(
            new HexMap(new Grid(1, 1), List.of(Terrain.OPEN), List.of(0), List.of(), List.of()), List.of());

    @Override
    public List<Finding> findings(String side, List<Submission> orders) {
        return views.apply(side).check(orders).findings();
    }

    @Override
    public List<Matter> matters(String side, List<Submission> orders) {
        List<Matter> matters = new ArrayList<>();
        for (Submission sent : orders) {
            for (Statement statement :
                    grammar.read(sent, views.apply(side).vocabulary()).sound()) {
                if (statement.order() instanceof OpsheetForm.Head head) {
                    matters.add(new Matter(
                            Matter.Kind.OPSHEET,
                            sent.seat(),
                            head.name(),
                            OpsheetForm.quote(statement, sent),
                            List.of()));
                    for (Statement clause : statement.clauses()) {
                        if (clause.order() instanceof OpsheetForm.Note note) {
                            matters.add(new Matter(
                                    Matter.Kind.NOTE,
                                    sent.seat(),
                                    "Note on " + head.name() + ":",
                                    note.text(),
                                    List.of(new Proposal("Answer in the report", CommonRulings.TELL, List.of(side)))));
                        }
                    }
                }
            }
        }
        return matters;
    }

    @Override
    public List<Proposal> on(String side, OwnUnit unit) {
        return List.of(
                new Proposal("Move", CommonRulings.PLACE, List.of(side, unit.id())),
                new Proposal("Remove", CommonRulings.REMOVE, List.of(side, unit.id())));
    }

    @Override
    public List<Proposal> onReport(String side) {
        return List.of(new Proposal("Add a paragraph", CommonRulings.TELL, List.of(side)));
    }

    @Override
    public Optional<Proposal> returning(ReturnedOpsheet back) {

        return Optional.of(
                new Proposal("Return", CommonRulings.RETURN, List.of(back.seat(), back.opsheet(), back.comment())));
    }

    @Override
    public Optional<ReturnedOpsheet> returnedBy(Ruling ruling) {
        return CommonRulings.returned(List.of(ruling), ANY_NAMES).stream().findFirst();
    }
}
