package fieldpost.systems.common.umpire;

import fieldpost.engine.ProposedRuling;
import fieldpost.engine.Ruling;
import fieldpost.engine.RulingClerk;
import fieldpost.engine.RulingTopic;
import fieldpost.engine.map.HexMap;
import fieldpost.engine.orders.Grammar;
import fieldpost.engine.orders.Statement;
import fieldpost.engine.orders.Submission;
import fieldpost.engine.orders.Syntax;
import fieldpost.engine.orders.Vocabulary;
import fieldpost.engine.rules.Finding;
import fieldpost.engine.view.OwnUnit;
import fieldpost.engine.view.ReturnedOpsheet;
import fieldpost.engine.view.SideView;
import fieldpost.systems.common.rules.StandingOpsheetSyntax;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Proposes the rulings that every system has: on opsheets and their notes, on units, and on reports. */
public class CommonClerk implements RulingClerk {
    /** A return names no ground, and its formation by the id. */
    private static final Vocabulary ANY_NAMES = new Vocabulary(HexMap.blank(), List.of());

    private final Grammar orderGrammar;
    private final Grammar rulingGrammar;
    private final Function<String, SideView> views;

    public CommonClerk(Grammar orderGrammar, Grammar rulingGrammar, Function<String, SideView> views) {
        this.orderGrammar = orderGrammar;
        this.rulingGrammar = rulingGrammar;
        this.views = views;
    }

    protected final ProposedRuling propose(String label, String keyword, String... typed) {
        Syntax syntax = rulingGrammar.syntaxes().stream()
                .filter(each -> each.keyword().equals(keyword))
                .findFirst()
                .orElseThrow();
        return new ProposedRuling(label, syntax, List.of(typed));
    }

    @Override
    public List<Finding> findings(String side, List<Submission> orders) {
        return views.apply(side).check(orders).findings();
    }

    @Override
    public List<RulingTopic> matters(String side, List<Submission> orders) {
        Vocabulary names = views.apply(side).vocabulary();
        List<ProposedRuling> answer = List.of(propose("Answer in the report", "tell", side));
        List<RulingTopic> matters = new ArrayList<>();
        for (Submission sent : orders) {
            for (Statement statement : orderGrammar.read(sent, names).sound()) {
                if (statement.order() instanceof StandingOpsheetSyntax.Heading head) {
                    String text = StandingOpsheetSyntax.quote(statement, sent);
                    matters.add(new RulingTopic(RulingTopic.Kind.OPSHEET, sent.seat(), head.name(), text, List.of()));
                    String title = "Note on " + head.name() + ":";
                    for (Statement clause : statement.clauses()) {
                        if (clause.order() instanceof StandingOpsheetSyntax.ForReferee note) {
                            matters.add(
                                    new RulingTopic(RulingTopic.Kind.NOTE, sent.seat(), title, note.text(), answer));
                        }
                    }
                }
            }
        }
        return matters;
    }

    @Override
    public List<ProposedRuling> on(String side, OwnUnit unit) {
        return List.of(propose("Move", "place", side, unit.id()), propose("Remove", "remove", side, unit.id()));
    }

    @Override
    public List<ProposedRuling> onReport(String side) {
        return List.of(propose("Add a paragraph", "tell", side));
    }

    @Override
    public Optional<ProposedRuling> returning(ReturnedOpsheet back) {

        return Optional.of(propose("Return", "return", back.seat(), back.opsheet(), back.comment()));
    }

    @Override
    public Optional<ReturnedOpsheet> returnedBy(Ruling ruling) {
        return CommonRulingSyntax.returned(List.of(ruling), ANY_NAMES).stream().findFirst();
    }
}
