package fieldpost.engine.orders;

import fieldpost.engine.rules.Rule;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** The statements of a rule system, in the groups in which a form shows them. */
public record Grammar(List<Section> sections) {
    /** Who writes the statements of a section. */
    public enum Writer {
        FORMATION,
        /** A formation's commander while he has units to set up. He writes a formation's statements too. */
        DEPLOYING,
        OVERALL,
        ANY_COMMANDER,
        REFEREE
    }

    public record Section(String title, Writer writer, List<Syntax> syntaxes) {}

    public List<Syntax> syntaxes() {
        return sections.stream().flatMap(section -> section.syntaxes().stream()).toList();
    }

    public List<Section> sectionsFor(Writer writer) {
        return sections.stream()
                .filter(section -> section.writer() == writer
                        || (section.writer() == Writer.FORMATION && writer == Writer.DEPLOYING)
                        || section.writer() == Writer.ANY_COMMANDER)
                .toList();
    }

    /** Reads all that can be read. It never throws: what cannot be read becomes a finding. */
    public ParsedOrders read(Submission submission, Vocabulary vocabulary) {
        return read(submission, vocabulary, rule -> true);
    }

    /** The same, and a statement whose rule is off is an error under that rule. */
    public ParsedOrders read(Submission submission, Vocabulary vocabulary, Predicate<Rule> isOn) {
        return new OrderTextReader(syntaxes(), submission, vocabulary, isOn).read();
    }

    /** The statements that belong to a turn, as far as their writer has a use for them. */
    public Grammar inTurn(int turn, Predicate<Syntax> isOfUse) {
        return offering(syntaxes -> syntaxes.stream()
                .filter(syntax -> syntax.time().covers(turn))
                .filter(isOfUse)
                .toList());
    }

    /** What is offered to the players of a game: nothing whose rule is off. */
    public Grammar under(Predicate<Rule> isOn) {
        return offering(syntaxes -> Syntax.offered(syntaxes, isOn));
    }

    private Grammar offering(UnaryOperator<List<Syntax>> choice) {
        return new Grammar(sections.stream()
                .map(section -> new Section(section.title(), section.writer(), choice.apply(section.syntaxes())))
                .filter(section -> !section.syntaxes().isEmpty())
                .toList());
    }
}
