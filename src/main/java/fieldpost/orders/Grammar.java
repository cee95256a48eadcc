package fieldpost.orders;

import fieldpost.rulebook.Rule;
import java.util.List;
import java.util.function.Predicate;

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
    public Script read(Submission submission, Vocabulary vocabulary) {
        return read(submission, vocabulary, rule -> true);
    }

    /** The same, and a statement whose rule is off is an error under that rule. */
    public Script read(Submission submission, Vocabulary vocabulary, Predicate<Rule> isOn) {
        return new ScriptReader(syntaxes(), submission, vocabulary, isOn).read();
    }

    /**
     * What can be used in a turn.
     *
     * @param canOpenWith asked only in turn 0, and only of the statements that belong to it
     */
    public Grammar inTurn(int turn, Predicate<Syntax> canOpenWith) {
        Predicate<Syntax> isOffered = syntax -> switch (syntax.time()) {
            case ANY_TURN -> true;
            case OPENING -> turn == 0 && canOpenWith.test(syntax);
            case BATTLE -> turn > 0;
        };
        return new Grammar(sections.stream()
                .map(section -> new Section(
                        section.title(),
                        section.writer(),
                        section.syntaxes().stream().filter(isOffered).toList()))
                .filter(section -> !section.syntaxes().isEmpty())
                .toList());
    }

    /** What is offered to the players of a game: nothing whose rule is off. */
    public Grammar under(Predicate<Rule> isOn) {
        return new Grammar(sections.stream()
                .map(section ->
                        new Section(section.title(), section.writer(), Syntax.offered(section.syntaxes(), isOn)))
                .filter(section -> !section.syntaxes().isEmpty())
                .toList());
    }
}
