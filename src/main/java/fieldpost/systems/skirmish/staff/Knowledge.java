package fieldpost.systems.skirmish.staff;

import fieldpost.fog.Contact;
import fieldpost.fog.OpsheetBook;
import fieldpost.fog.StandingOpsheet;
import fieldpost.orders.Term;
import fieldpost.orders.Vocabulary;
import fieldpost.systems.skirmish.rules.Camp;
import fieldpost.systems.skirmish.rules.Conduct;
import fieldpost.systems.skirmish.rules.Ground;
import fieldpost.systems.skirmish.rules.InForce;
import fieldpost.systems.skirmish.rules.Section;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * All that one side knows.
 *
 * @param turn the one that is coming, or being played
 * @param engaged its sections that have men in melee
 */
public record Knowledge(
        Ground ground,
        Camp camp,
        int turn,
        List<Section> sections,
        OpsheetBook<Conduct> book,
        List<Contact> contacts,
        Set<String> engaged) {
    public InForce rules() {
        return ground.rules();
    }

    public List<Section> onField() {
        return sections.stream().filter(Section::isOnField).toList();
    }

    public Conduct conduct(Section section) {
        return book.of(section.id()).map(StandingOpsheet::terms).orElse(Conduct.UNORDERED);
    }

    public Vocabulary vocabulary() {
        return vocabulary(section -> !section.isLost());
    }

    public Vocabulary vocabulary(Predicate<Section> named) {
        Stream<Term> units = sections.stream()
                .filter(named)
                .map(section -> new Term(
                        Term.Sort.UNIT,
                        section.id(),
                        section.name(),
                        section.badge().formation()));
        return new Vocabulary(
                ground.map(), Stream.concat(camp.seats().stream(), units).toList());
    }

    Knowledge with(List<Section> others, OpsheetBook<Conduct> orders) {
        return new Knowledge(ground, camp, turn, others, orders, contacts, engaged);
    }
}
